package arcade.kit;

import org.jspecify.annotations.Nullable;

/** The contacts that have begun and not ended. Each has two ends, one in the list of each actor, and is recycled. */
final class Links {
    private final World world;
    private @Nullable End spare;

    /** One actor's end of a contact. */
    static final class End {
        private final End twin;
        private Actor owner;
        private @Nullable End next;
        private @Nullable End previous;
        private boolean begun;
        private boolean resting;

        // The latest touch, kept at the end of the actor that moved.
        private boolean moved;
        private Side side = Side.LEFT;
        private int column;
        private int row;

        private End(Actor owner) {
            this.owner = owner;
            twin = new End(this);
        }

        private End(End twin) {
            this.twin = twin;
            owner = twin.owner;
        }

        /** Notes that the owner has moved into the other, and says whether that begins the contact. */
        boolean touch(Side side, Obstacle obstacle) {
            boolean begins = !begun;
            begun = twin.begun = true;
            moved = true;
            twin.moved = false;
            this.side = side;
            column = obstacle.column;
            row = obstacle.row;
            return begins;
        }

        /** Says whether the mover was stopped, in which case the contact lasts while their edges meet. */
        void setResting(boolean stopped) {
            resting = twin.resting = stopped;
        }

        private void attach(Actor actor) {
            owner = actor;
            begun = false;
            resting = false;
            previous = null;
            next = actor.links;
            if (next != null) {
                next.previous = this;
            }
            actor.links = this;
        }

        private void detach() {
            if (previous == null) {
                owner.links = next;
            } else {
                previous.next = next;
            }
            if (next != null) {
                next.previous = previous;
            }
        }
    }

    Links(World world) {
        this.world = world;
    }

    /** Returns the mover's end of its contact with the other, which is made if there is none. */
    End between(Actor mover, Actor other) {
        // It is in both lists or in neither, so the shorter list settles it.
        for (End a = mover.links, b = other.links; a != null && b != null; a = a.next, b = b.next) {
            if (a.twin.owner == other) {
                return a;
            }
            if (b.twin.owner == mover) {
                return b.twin;
            }
        }
        End end = spare == null ? new End(mover) : spare;
        spare = end.next;
        end.attach(mover);
        end.twin.attach(other);
        return end;
    }

    /** Ends each contact of the actor that no longer holds. */
    void endParted(Actor actor) {
        if (actor.links != null) {
            cutParted(actor);
        }
    }

    private void cutParted(Actor actor) {
        End end = actor.links;
        while (end != null) {
            if (holds(actor, end.twin.owner, end.resting)) {
                end = end.next;
            } else {
                cut(end.moved ? end : end.twin);
                // The handler may have changed the list.
                end = actor.links;
            }
        }
    }

    private boolean holds(Actor one, Actor other, boolean resting) {
        return one.alive
                && other.alive
                && (one.tagBits() & other.tagBits()) != 0
                && world.probe().meet(one, other, resting ? 1 : 0);
    }

    private void cut(End end) {
        end.detach();
        end.twin.detach();
        end.next = spare;
        spare = end;
        world.rules.part(end.owner, end.twin.owner, end.side, end.column, end.row);
    }
}
