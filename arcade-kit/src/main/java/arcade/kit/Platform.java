package arcade.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A lift, a raft or a press: an actor that nothing stops. It carries each {@link Body} that stands on it, and pushes
 * those to which {@link World#solid} has made it solid. They collide on the way, as in a move of their own.
 */
public class Platform extends Actor {
    /** A body, and how far it has to be moved. */
    private record Displacement(Body body, long distance, boolean push) {}

    /** Makes a platform whose hit box is all of it. */
    public Platform(int width, int height) {
        super(width, height);
    }

    /** Makes it meet only those that come down on its top. From below and from the sides they pass through. */
    public final void setOneWay(boolean oneWay) {
        markOneWay(oneWay);
    }

    /** Takes its top-left corner here, sideways and then up or down, with the bodies on it and in its way. */
    public final void travelTo(double x, double y) {
        long dx = Fixed.distance(x - x());
        long dy = Fixed.distance(y - y());
        if (alive && dx != 0) {
            travel(dx, 0);
        }
        if (alive && dy != 0) {
            travel(0, dy);
        }
    }

    /** Moves along one axis. Bodies go first, so that it is never in their way, apart from riders that follow it down. */
    private void travel(long dx, long dy) {
        List<Displacement> displacements = displacements(dx, dy);
        for (Displacement displacement : displacements) {
            if (displacement.push() || dy == 0) {
                carryOut(displacement, dy == 0);
            }
        }
        place(x() + Fixed.pixels(dx), y() + Fixed.pixels(dy));
        for (Displacement displacement : displacements) {
            Body body = displacement.body();
            if (!displacement.push() && dy > 0) {
                carryOut(displacement, false);
            } else if (displacement.push() && body.alive && overlaps(body)) {
                if (!isOneWayGround()) {
                    body.crushed();
                }
            } else if (displacement.push() && dy != 0) {
                body.pushedBy(this, dy < 0);
            }
        }
    }

    private static void carryOut(Displacement displacement, boolean sideways) {
        double distance = Fixed.pixels(displacement.distance());
        Body body = displacement.body();
        // What a body knows of its own latest move, as for turning at a wall, stays true.
        byte stopped = body.stoppedAxes;
        body.move(sideways ? distance : 0, sideways ? 0 : distance);
        body.stoppedAxes = stopped;
    }

    /** Returns the bodies that ride on it or lie in its way, oldest first. */
    private List<Displacement> displacements(long dx, long dy) {
        List<Displacement> displacements = new ArrayList<>();
        Probe near = world().probe();
        for (Pair pair = joined().pairs; pair != null; pair = pair.next) {
            if (!Body.class.isAssignableFrom(pair.other.type)) {
                continue;
            }
            near.clear(this);
            near.search(
                    pair.other,
                    left() + Math.min(dx, 0),
                    top() + Math.min(dy, -1),
                    right() + Math.max(dx, 0),
                    bottom() + Math.max(dy, 0));
            for (int i = 0; i < near.count; i++) {
                Obstacle box = near.found[i];
                Body body = (Body) box.actor;
                boolean rides = body.rides(this) && box.bottom == top() && box.left < right() && left() < box.right;
                long push = push(box, dx, dy);
                if (push != 0 && (rides || pair.isSolid()) && (!isOneWayGround() || (dy < 0 && !body.dropping))) {
                    displacements.add(new Displacement(body, push, true));
                } else if (rides) {
                    displacements.add(new Displacement(body, dx + dy, false));
                }
            }
        }
        displacements.sort(Comparator.comparingInt(displacement -> displacement.body().id));
        return displacements;
    }

    /** Returns how far a box that was found along the way must give way, or 0 if it is not ahead. */
    private long push(Obstacle box, long dx, long dy) {
        if (dx != 0 && box.bottom <= top()) {
            return 0;
        } else if (dx > 0 && box.left >= right()) {
            return right() + dx - box.left;
        } else if (dx < 0 && box.right <= left()) {
            return left() + dx - box.right;
        } else if (dy > 0 && box.top >= bottom()) {
            return bottom() + dy - box.top;
        }
        return dy < 0 && box.bottom <= top() ? top() + dy - box.bottom : 0;
    }
}
