package arcade.kit;

import org.jspecify.annotations.Nullable;

/**
 * Carries out moves. A straight leg is cut into equal steps of at most a pixel on each axis. One search covers many
 * steps, and those that cannot reach what it finds are taken at once.
 *
 * <p>Boxes are at least a pixel wide, so all that a step can meet is overlapped already, or hit by its x part alone or
 * its y part alone (a face), or only by both (a corner). They are asked in that order, and each answer shortens the
 * step, so the corner of the next floor tile is out of reach by the time that it would be asked.
 */
final class Sweep {
    private static final int BOTH = Answer.X | Answer.Y;
    private static final int STEPS_A_SEARCH = 32;

    /** Remembers an answer that stopped just the axis of the contact, so that it holds at the other faces too. */
    private static final int SLIDE = 4;

    private final World world;
    private final Probe near;
    private final AnswerCache asked = new AnswerCache();
    private int moverId;
    private boolean interrupted;

    /** Whether the latest search still holds for the steps ahead. A handler may add, place or retile something. */
    private boolean searched;

    private int stopped;

    /** What the mover came down on in the latest move, if that stopped it. */
    @Nullable
    Actor floor;

    // The mover's hit box, which is not wrapped between two searches.
    private long left;
    private long top;
    private long width;
    private long height;

    // How far the current leg has come.
    private long goneX;
    private long goneY;

    // How far the current step may still go on each axis.
    private long reachX;
    private long reachY;

    Sweep(World world) {
        this.world = world;
        near = new Probe(world);
    }

    boolean move(Actor mover, long dx, long dy) {
        if (begin(mover)) {
            leg(mover, dx, dy);
            world.links.endParted(mover);
        }
        return mover.alive;
    }

    boolean moveAlong(Actor mover, double[] path) {
        if (begin(mover)) {
            // Counts the wrapping away, so that a path may lead over an edge and on.
            double x = mover.x();
            double y = mover.y();
            for (int i = 0; i < path.length && goesOn(mover); i += 2) {
                long dx = Fixed.distance(path[i] - x);
                long dy = Fixed.distance(path[i + 1] - y);
                stopped = 0;
                leg(mover, dx, dy);
                x += Fixed.pixels(goneX);
                y += Fixed.pixels(goneY);
            }
            world.links.endParted(mover);
        }
        return mover.alive;
    }

    /** Ends the current move, if it is this actor's. */
    void interrupt(Actor actor) {
        interrupted |= actor.id == moverId;
    }

    private boolean begin(Actor mover) {
        if (world.handlersRunning > 0) {
            throw new IllegalStateException(mover.getClass().getSimpleName()
                    + " cannot move inside a handler: set a field and move in run(), or use place()");
        }
        if (mover instanceof Walls) {
            throw new IllegalStateException("Walls cannot move: use place()");
        }
        moverId = mover.id;
        interrupted = false;
        stopped = 0;
        floor = null;
        mover.stoppedAxes = 0;
        asked.clear();
        return mover.alive;
    }

    private boolean goesOn(Actor mover) {
        return mover.alive && !interrupted && stopped != BOTH;
    }

    private void leg(Actor mover, long dx, long dy) {
        long steps = steps(dx, dy);
        goneX = 0;
        goneY = 0;
        for (long done = 0; done < steps && goesOn(mover); ) {
            long last = Math.min(steps, done + STEPS_A_SEARCH);
            search(mover, restX(dx, last, steps), restY(dy, last, steps));
            while (done < last && searched && goesOn(mover)) {
                long freeSteps = measureGaps(isStopped(Answer.X) ? 0 : dx, isStopped(Answer.Y) ? 0 : dy) >> Fixed.BITS;
                done = Math.min(last, done + Math.max(1, freeSteps));
                long stepX = restX(dx, done, steps);
                long stepY = restY(dy, done, steps);
                if (freeSteps > 0) {
                    advance(stepX, stepY);
                } else {
                    step(mover, stepX, stepY);
                }
            }
            publish(mover);
        }
        mover.stoppedAxes |= (byte) (stopped & ((dx != 0 ? Answer.X : 0) | (dy != 0 ? Answer.Y : 0)));
    }

    private static long steps(long dx, long dy) {
        return Math.max(1, (Math.max(Math.abs(dx), Math.abs(dy)) + Fixed.ONE - 1) >> Fixed.BITS);
    }

    private boolean isStopped(int axis) {
        return (stopped & axis) != 0;
    }

    /** Returns how far there is still to go until this many of a leg's steps are done. */
    private long restX(long dx, long done, long steps) {
        return isStopped(Answer.X) ? 0 : share(dx, done, steps) - goneX;
    }

    private long restY(long dy, long done, long steps) {
        return isStopped(Answer.Y) ? 0 : share(dy, done, steps) - goneY;
    }

    private static long share(long distance, long done, long steps) {
        return done == steps ? distance : distance * done / steps;
    }

    private void search(Actor mover, long dx, long dy) {
        left = mover.left();
        top = mover.top();
        width = Fixed.of(mover.hitWidth);
        height = Fixed.of(mover.hitHeight);
        searched = true;
        near.clear(mover);
        if (mover.hasArea()) {
            for (Pair pair = mover.joined().pairs; pair != null; pair = pair.next) {
                near.search(
                        pair.other,
                        left + Math.min(dx, 0),
                        top + Math.min(dy, 0),
                        left + width + Math.max(dx, 0),
                        top + height + Math.max(dy, 0));
            }
        }
    }

    private void advance(long dx, long dy) {
        left += dx;
        top += dy;
        goneX += dx;
        goneY += dy;
    }

    private void publish(Actor mover) {
        if (mover.alive && !interrupted) {
            mover.joined().put(mover, world.wrap.x(left), world.wrap.y(top));
        }
    }

    private void step(Actor mover, long dx, long dy) {
        reachX = Math.abs(dx);
        reachY = Math.abs(dy);
        int hits = sortHitsToFront();
        for (int i = 0; i < hits && mover.alive && !interrupted; i++) {
            Obstacle hit = near.found[i];
            boolean inReach =
                    hit.isCorner() ? hit.gapX < reachX && hit.gapY < reachY : hit.gapX <= reachX && hit.gapY <= reachY;
            if (inReach) {
                meet(mover, hit, dx, dy);
            }
        }
        advance(dx < 0 ? -reachX : reachX, dy < 0 ? -reachY : reachY);
    }

    /** Notes the gaps to each obstacle in a direction, and returns how far both axes can surely go without a hit. */
    private long measureGaps(long dx, long dy) {
        long room = Long.MAX_VALUE;
        for (int i = 0; i < near.count; i++) {
            Obstacle obstacle = near.found[i];
            obstacle.gapX = gap(left, left + width, obstacle.left, obstacle.right, dx);
            obstacle.gapY = gap(top, top + height, obstacle.top, obstacle.bottom, dy);
            room = Math.min(room, Math.max(obstacle.gapX, obstacle.gapY));
        }
        return room;
    }

    private int sortHitsToFront() {
        Obstacle[] found = near.found;
        int hits = 0;
        for (int i = 0; i < near.count; i++) {
            Obstacle obstacle = found[i];
            if (obstacle.gapX < reachX && obstacle.gapY < reachY) {
                if (i != hits) {
                    found[i] = found[hits];
                    found[hits] = obstacle;
                }
                hits++;
            }
        }
        // Shell sort, as the library's sort of objects allocates.
        for (int stride = hits / 2; stride > 0; stride = stride == 2 ? 1 : stride * 5 / 11) {
            for (int i = stride; i < hits; i++) {
                Obstacle held = found[i];
                int at = i;
                for (; at >= stride && held.comesBefore(found[at - stride]); at -= stride) {
                    found[at] = found[at - stride];
                }
                found[at] = held;
            }
        }
        return hits;
    }

    /** Returns the distance to a span ahead, -1 if the two overlap, or more than any step if it is out of the way. */
    private static long gap(long low, long high, long otherLow, long otherHigh, long direction) {
        if (otherLow < high && low < otherHigh) {
            return -1;
        }
        long gap = direction > 0 ? otherLow - high : low - otherHigh;
        return gap < 0 || direction == 0 ? Long.MAX_VALUE : gap;
    }

    private void meet(Actor mover, Obstacle hit, long dx, long dy) {
        int answer = asked.get(hit);
        if (answer == 0) {
            return;
        }
        Side side = hit.isOverlapped() ? shallowestSide(hit, dx, dy) : leadingSide(hit, dx, dy);
        if (hit.actor.isOneWayGround() && !landsOn(mover, hit, side)) {
            return;
        }
        if (answer == AnswerCache.NOT_YET) {
            if (hit.isGone() || (mover.tagBits() & hit.actor.tagBits()) == 0) {
                return;
            }
            publish(mover);
            long changes = world.changes;
            answer = world.rules.touch(mover, hit, side);
            searched &= world.changes == changes && !world.population.hasWalls;
            asked.put(hit, answer == side.axis() ? SLIDE : answer);
        } else if (answer == SLIDE) {
            answer = side.axis();
        }
        if (hit.isOverlapped() && !leadsTo(side, dx, dy)) {
            return;
        }
        stopped |= answer;
        if ((answer & Answer.X) != 0) {
            reachX = Math.min(reachX, Math.max(0, hit.gapX));
        }
        if ((answer & Answer.Y) != 0) {
            reachY = Math.min(reachY, Math.max(0, hit.gapY));
            floor = side == Side.BOTTOM ? hit.actor : floor;
        }
    }

    private static boolean landsOn(Actor mover, Obstacle hit, Side side) {
        return side == Side.BOTTOM && !hit.isOverlapped() && !(mover instanceof Body body && body.dropping);
    }

    private static Side leadingSide(Obstacle hit, long dx, long dy) {
        boolean sideways = hit.isCorner() ? hit.gapX * Math.abs(dy) > hit.gapY * Math.abs(dx) : hit.gapX >= 0;
        return sideways ? (dx > 0 ? Side.RIGHT : Side.LEFT) : (dy > 0 ? Side.BOTTOM : Side.TOP);
    }

    /** Where opposite sides are equally deep, it picks the one that lets the mover out. */
    private Side shallowestSide(Obstacle hit, long dx, long dy) {
        long atLeft = hit.right - left;
        long atRight = left + width - hit.left;
        long atTop = hit.bottom - top;
        long atBottom = top + height - hit.top;
        if (Math.min(atLeft, atRight) < Math.min(atTop, atBottom)) {
            return atLeft < atRight || (atLeft == atRight && dx > 0) ? Side.LEFT : Side.RIGHT;
        }
        return atTop < atBottom || (atTop == atBottom && dy > 0) ? Side.TOP : Side.BOTTOM;
    }

    private static boolean leadsTo(Side side, long dx, long dy) {
        long along = side.isLeftOrRight() ? dx : dy;
        return (side == Side.LEFT || side == Side.TOP) ? along < 0 : along > 0;
    }
}
