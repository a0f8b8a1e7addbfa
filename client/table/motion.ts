// The motion planner. Each card takes its own number of steps, from its own distance. Steps are counted in time,
// so a plan gives the same place at the same moment on any screen.

/** `x` and `y` are the card's top left corner. `face` runs from 0 (back) to 1 (face), and `lift` from 0 to 1. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly angle: number;
  readonly face: number;
  readonly lift: number;
  readonly alpha: number;
}

interface Glide {
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly end: number;
}

export type Plan = { readonly [Part in keyof Pose]: Glide };

const STEP_MS = 10;
const STEPS = { fewest: 12, most: 40 };
/** In card widths: any longer flight takes no longer than this one. */
const LONG_FLIGHT = 10;
const FLIP_MS = 160;
const LIFT_MS = 90;
const FADE_MS = 120;

function stepsFor(distance: number, cardWidth: number): number {
  const share = Math.min(1, Math.sqrt(distance / cardWidth / LONG_FLIGHT));
  return Math.round(STEPS.fewest + (STEPS.most - STEPS.fewest) * share);
}

const cubicOut = (share: number): number => 1 - (1 - share) * (1 - share) * (1 - share);
const even = (share: number): number => share;

function valueAt({ from, to, start, end }: Glide, now: number, ease: (share: number) => number): number {
  if (now >= end) return to;
  return now <= start ? from : from + (to - from) * ease((now - start) / (end - start));
}

/** Where a plan's `x` or `y` has got to. */
export const travelledTo = (glide: Glide, now: number): number => valueAt(glide, now, cubicOut);

const fixed = (value: number): Glide => ({ from: value, to: value, start: -Infinity, end: -Infinity });

export function restingAt({ x, y, width, angle, face, lift, alpha }: Pose): Plan {
  return {
    x: fixed(x),
    y: fixed(y),
    width: fixed(width),
    angle: fixed(angle),
    face: fixed(face),
    lift: fixed(lift),
    alpha: fixed(alpha),
  };
}

export function poseAt(plan: Plan, now: number): Pose {
  return {
    x: travelledTo(plan.x, now),
    y: travelledTo(plan.y, now),
    width: valueAt(plan.width, now, cubicOut),
    angle: valueAt(plan.angle, now, cubicOut),
    face: valueAt(plan.face, now, even),
    lift: valueAt(plan.lift, now, even),
    alpha: valueAt(plan.alpha, now, even),
  };
}

export const leavesAt = (plan: Plan): number => plan.x.start;
export const landsAt = (plan: Plan): number => plan.x.end;
/** After this, the card at most travels. */
export const changesUntil = ({ width, angle, face, lift, alpha }: Plan): number =>
  Math.max(width.end, angle.end, face.end, lift.end, alpha.end);

export interface Timing {
  /** How long to wait before leaving. A card already in flight does not wait. */
  readonly delay?: number;
  /** The time to travel, where it should not follow from the distance. */
  readonly ms?: number;
  /** The player's setting, which every duration but `delay` is multiplied by. */
  readonly pace?: number;
}

/** Sends a card to `to` from wherever it is at `now`. What is already on its way there carries on undisturbed. */
export function send(plan: Plan, to: Pose, now: number, { delay = 0, ms, pace = 1 }: Timing = {}): Plan {
  const from = poseAt(plan, now);
  const start = now >= leavesAt(plan) && now < landsAt(plan) ? now : now + delay;
  const travel = ms ?? stepsFor(Math.hypot(to.x - from.x, to.y - from.y), to.width) * STEP_MS;
  const samePlace = plan.x.to === to.x && plan.y.to === to.y;
  // A part that has yet to begin was timed for the old journey.
  const carriesOn = (part: keyof Pose): boolean => plan[part].to === to[part] && (samePlace || plan[part].start <= now);
  const glide = (part: keyof Pose, duration: number, same = carriesOn(part)): Glide =>
    same ? plan[part] : { from: from[part], to: to[part], start, end: start + duration * pace };
  return {
    x: glide('x', travel, samePlace),
    y: glide('y', travel, samePlace),
    width: glide('width', travel),
    angle: glide('angle', travel),
    face: glide('face', FLIP_MS * Math.abs(to.face - from.face)),
    lift: glide('lift', LIFT_MS),
    alpha: glide('alpha', FADE_MS),
  };
}

/** In place of a flight, for those who have asked for less motion. */
export function fadeIn(to: Pose, now: number): Plan {
  return send(restingAt({ ...to, alpha: 0 }), to, now);
}
