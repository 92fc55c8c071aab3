// Package rig poses the one skeleton that every person shares. It knows no meshes.
//
// A person's own space has +X forward, +Y up and +Z to their right, with the origin on the floor. Lengths are in
// metres, times in seconds and angles in degrees.
//
// Each frame starts from a stance: a few targets for the trunk, feet and hands, made by the gait, a seat or a mount.
// Layers then bend the trunk, claim a hand or pull a face, and inverse kinematics turns the targets into bones.
// A new activity is a new layer.
package rig

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/look"
)

type vec = mgl32.Vec3

// Bone indexes Pose.Bones.
type Bone = uint8

// The bones of the trunk and face.
const (
	Pelvis Bone = iota
	Spine
	Chest
	Neck
	Head
	Tail    // hair that swings
	Mouth   // the upper lip, which purses and widens
	Jaw     // the lower lip
	Corners // of the mouth, which turn down
	Tongue  // its upper edge
	Brows
	Knit   // the brows' inner ends
	Lids   // the upper lash lines
	Eyes   // the whites
	Pupils // the irises and their highlights
	limbs
)

// The bones of the left limbs. Side.Of gives either side's.
const (
	UpperArm Bone = limbs + iota
	Elbow         // turns half as far as the forearm, to keep the joint round
	Forearm
	Hand
	Fingers
	Index
	Thumb
	Thigh
	Knee
	Shin
	Foot
	bonesPerSide = iota
)

// BoneCount is the length of Pose.Bones.
const BoneCount = int(limbs) + 2*bonesPerSide

// Side is a person's own left or right.
type Side uint8

// The sides.
const (
	Left Side = iota
	Right
)

// Of is this side's copy of a limb's bone.
func (s Side) Of(b Bone) Bone { return b + Bone(s)*bonesPerSide }

// Sign is the sign of Z on this side.
func (s Side) Sign() float32 { return 2*float32(s) - 1 }

// mirror takes a point on the right to this side.
func (s Side) mirror(v vec) vec { return vec{v[0], v[1], v[2] * s.Sign()} }

// Heights of the joints in the bind pose, in which the limbs hang straight down with the thumbs forward.
const (
	AnkleY    = 0.095
	KneeY     = 0.48
	SocketY   = 0.85 // where the thighs turn
	HipsY     = 0.92
	SpineY    = 0.98
	ChestY    = 1.12
	ShoulderY = 1.245
	NeckY     = 1.33
	HeadY     = 1.4
	ElbowY    = 1.025
	WristY    = 0.81
	KnuckleY  = 0.728
)

// The face in the bind pose.
const (
	LipsX     = 0.184
	LipsY     = 1.462
	EyeY      = 1.548
	jawSlope  = 0.42 // how far the chin recedes for each metre down from the lips
	faceCurve = 5    // how much steeper the face slopes away for each metre out from the nose
)

// The sole reaches from HeelX to BallX, where the foot rolls off the floor.
const (
	HeelX = -0.055
	BallX = 0.135
)

// Frame is what differs between builds. Heights are the same for all.
type Frame struct {
	Shoulder float32 // from the middle to a shoulder joint
	Socket   float32 // from the middle to a thigh's joint
	Waist    float32 // half the width of the body where the arms hang beside it
	Belly    float32 // how far the body reaches forward
}

// FrameOf is the frame of a look's build: slim, medium or stout.
func FrameOf(l look.Look) Frame {
	return [look.Builds]Frame{
		{Shoulder: 0.166, Socket: 0.087, Waist: 0.182, Belly: 0.138},
		{Shoulder: 0.186, Socket: 0.097, Waist: 0.204, Belly: 0.16},
		{Shoulder: 0.205, Socket: 0.112, Waist: 0.246, Belly: 0.218},
	}[l.Build%look.Builds]
}

// Joint is the point in the bind pose about which a bone turns.
func (f Frame) Joint(b Bone) mgl32.Vec3 {
	if b >= limbs+bonesPerSide {
		return Left.mirror(f.Joint(b - bonesPerSide))
	}
	switch b {
	case Pelvis:
		return vec{0, HipsY, 0}
	case Spine:
		return vec{0, SpineY, 0}
	case Chest:
		return vec{0, ChestY, 0}
	case Neck:
		return vec{0, NeckY, 0}
	case Head:
		return vec{0, HeadY, 0}
	case Tail:
		return vec{-0.2, 1.66, 0}
	case Mouth, Jaw, Corners, Tongue:
		return vec{LipsX, LipsY, 0}
	case UpperArm:
		return vec{0, ShoulderY, -f.Shoulder}
	case Elbow, Forearm:
		return vec{0, ElbowY, -f.Shoulder}
	case Hand:
		return vec{0, WristY, -f.Shoulder}
	case Fingers, Index:
		return vec{0, KnuckleY, -f.Shoulder}
	case Thumb:
		return vec{0.025, WristY - 0.03, -f.Shoulder}
	case Thigh:
		return vec{0, SocketY, -f.Socket}
	case Knee, Shin:
		return vec{0, KneeY, -f.Socket}
	case Foot:
		return vec{0, AnkleY, -f.Socket}
	default:
		return vec{LipsX, EyeY, 0}
	}
}
