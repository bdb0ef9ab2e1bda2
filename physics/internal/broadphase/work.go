package broadphase

// ChargeForGrid counts the discs that the grid has had to scan, which it does quickly.
func (bp *Finder) ChargeForGrid() {
	if scanned := bp.Circles.Scanned; scanned > 0 {
		bp.Circles.Scanned = 0
		bp.Charge(scanned/16, 1)
	}
}
