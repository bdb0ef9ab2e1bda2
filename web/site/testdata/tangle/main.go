// Tangle takes every kind of jump that Go has, and stops and resumes in the middle of them.
package main

import (
	"runtime"
	"syscall/js"
)

type list struct {
	next *list
	n    int
}

// deep outgrows its stack, which the runtime then moves, pointers and all.
func deep(depth int, above *list) (sum int) {
	here := list{above, depth}
	for i := range 3 {
		if i == 1 && depth > 0 {
			sum += deep(depth-1, &here)
		} else if depth == 0 {
			runtime.GC()
		}
		sum += here.next.n % 7
	}
	return sum
}

func knot(n int) (steps int) {
	if n%2 == 0 {
		goto middle
	}
top:
	n = 3*n + 1
	runtime.Gosched()
middle:
	for steps++; n%2 == 0; n /= 2 {
		switch {
		case n%5 == 0:
			continue
		case n%64 == 0:
			n /= 4
			goto middle
		}
		steps++
	}
	if n > 1 {
		goto top
	}
	return steps
}

func fail(kind int) (message string) {
	for range 2 {
		defer func() {
			if err, ok := recover().(error); ok {
				runtime.GC()
				message += err.Error()
			}
		}()
	}
	var nowhere *list
	switch kind {
	case 0:
		return string(rune(nowhere.n))
	case 1:
		return []string{"a"}[kind]
	}
	return string(rune(1 / (kind - 2)))
}

var errAlways error = &runtime.PanicNilError{}

func giveUp(n int) int {
	if n > 0 {
		panic(errAlways)
	}
	return n
}

// doomed ends in an inlined panic, whose mark comes just before the place where it recovers.
//
//go:noinline
func doomed(tries *int) {
	defer func() {
		if *tries++; *tries < 3 {
			recover()
		}
	}()
	println(giveUp(1))
}

// detour has JavaScript call back, so that the stack moves under a call that then returns as usual.
func detour(depth int) int {
	here := list{n: depth}
	back := js.FuncOf(func(js.Value, []js.Value) any { return deep(depth, &list{n: 5}) })
	defer back.Release()
	return back.Invoke().Int() + deep(1, &here)
}

type walker interface{ walk(depth int) int }

func (l *list) walk(depth int) int { return deep(depth, l) }

// A wrapped list has the method by a tail call.
type wrapped struct{ *list }

var walkers = []walker{wrapped{&list{n: 3}}, &wrapped{&list{n: 4}}}

type mixture struct {
	flag  bool
	small uint8
	half  int32
	whole int64
	real  float64
}

// stir reads each field and then overwrites it through a pointer that may be the same, and converts between widths.
//
//go:noinline
func stir(a, b *mixture) int64 {
	old, real := *a, a.real
	*b = mixture{!old.flag, old.small - 200, old.half*-7 - 1, old.whole<<9 ^ int64(uint32(old.half)), real / real}
	for _, holds := range [...]bool{
		old.flag, !(real < b.real), !(real >= b.real), real != b.real, old.half < a.half, uint32(old.half) >= uint32(a.half),
		old.whole <= a.whole, uint64(old.whole) > uint64(a.whole), old.small == a.small, int32(old.whole) > -3,
	} {
		if old.whole *= 3; holds {
			old.whole++
		}
	}
	return old.whole + int64(old.small) + int64(a.half)
}

func main() {
	results := make(chan int)
	for worker := range 3 {
		go func() {
			for n := 1; n < 200; n++ {
				results <- knot(n + worker)
			}
		}()
	}
	var kept *list
	sum := 0
	for range 3 * 199 {
		kept = &list{kept, <-results}
	}
	for runtime.GC(); kept != nil; kept = kept.next {
		sum += kept.n
	}
	mixtures := []mixture{{real: 2}, {whole: -1}}
	for i := range 40 {
		println(stir(&mixtures[i%2], &mixtures[i/3%2]))
	}
	for _, w := range walkers {
		go func() { results <- w.walk(300) }()
		println(<-results)
	}
	tries := 0
	doomed(&tries)
	println(tries, detour(2000))
	println(sum, deep(1000, &list{}), fail(0), fail(1), fail(2))
}
