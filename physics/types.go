package physics

import (
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/sweep"
)

type Vec = geom.Vec

type Rect = geom.Rect

type ID = store.ID

type Groups = model.Groups

type Collision = sweep.Collision

type Ledger = model.Ledger

type End = dynamics.End

type LinkKind = dynamics.LinkKind

const (
	Rod    = dynamics.Rod
	Rope   = dynamics.Rope
	Spring = dynamics.Spring
)
