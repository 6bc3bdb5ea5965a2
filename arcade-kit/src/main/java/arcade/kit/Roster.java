package arcade.kit;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The actors of one kind, oldest first. One that has been removed stays in the array, marked only by its own flag, until
 * enough have gathered. So a removal searches nothing, and a run can go on through an array that has been outgrown.
 */
final class Roster {
    private static final int MIN_CAPACITY = 8;

    private Actor[] actors = new Actor[MIN_CAPACITY];
    private int end;
    private int living;

    /** None before this is alive. */
    private int start;

    int size() {
        return living;
    }

    void add(Actor actor) {
        if (end == actors.length) {
            keepLiving(new Actor[2 * living + MIN_CAPACITY]);
        }
        actors[end++] = actor;
        living++;
    }

    void remove(Actor actor) {
        actor.alive = false;
        living--;
    }

    @Nullable
    Actor find(int id) {
        int index = countUpTo(id) - 1;
        return index >= 0 && actors[index].id == id && actors[index].alive ? actors[index] : null;
    }

    @Nullable
    Actor oldest() {
        while (start < end && !actors[start].alive) {
            start++;
        }
        return start < end ? actors[start] : null;
    }

    <A> void addTo(List<A> list, Class<A> type) {
        for (int i = 0; i < end; i++) {
            if (actors[i].alive) {
                list.add(type.cast(actors[i]));
            }
        }
    }

    /** Runs the actors whose id is this or less. */
    void runUpTo(int id) {
        Actor[] due = actors;
        for (int i = 0, count = countUpTo(id); i < count; i++) {
            Actor actor = due[i];
            if (actor.alive) {
                actor.run();
            }
        }
        if (end - living > living / 16) {
            int used = end;
            keepLiving(actors);
            Arrays.fill(actors, end, used, null);
        }
    }

    private int countUpTo(int id) {
        if (end == 0 || actors[end - 1].id <= id) {
            return end;
        }
        int low = 0;
        for (int high = end; low < high; ) {
            int middle = (low + high) >>> 1;
            if (actors[middle].id <= id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void keepLiving(Actor[] into) {
        int kept = 0;
        for (int i = 0; i < end; i++) {
            if (actors[i].alive) {
                into[kept++] = actors[i];
            }
        }
        actors = into;
        start = 0;
        end = kept;
    }
}
