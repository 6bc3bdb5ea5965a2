package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Spawner;
import arcade.kit.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The aliens as a body. It strides sideways, and at an edge drops and turns round. Every distance is a whole number of
 * text cells, so that a terminal shows it evenly spaced.
 */
final class Formation extends Spawner {
    static final int STRIDE = 8;
    static final int DROP = 16;
    static final int MARGIN = 16;
    static final int MEND_STEPS = 3 * SECOND;

    private static final int COLUMN_PITCH = 48;
    private static final int ROW_PITCH = 32;

    private final Level level;
    private final Consumer<GameEvent> events;
    private final List<Alien> aliens = new ArrayList<>();
    private final List<Alien> fallen = new ArrayList<>();
    private int heading = 1;
    private int waited;
    private int strides;
    private int untilDive;

    Formation(Level level, Consumer<GameEvent> events) {
        super(Alien.class);
        this.level = level;
        this.events = events;
        untilDive = level.diveSteps();
    }

    /** Puts the aliens into a world, where they stand still until the formation is activated. */
    void addTo(World world) {
        List<String> rows = level.plan().rows();
        for (int row = 0; row < rows.size(); row++) {
            String letters = rows.get(row);
            int left = (Battle.WIDTH - (letters.length() - 1) * COLUMN_PITCH - Alien.WIDTH) / 2;
            for (int column = 0; column < letters.length(); column++) {
                int x = left + column * COLUMN_PITCH;
                int y = level.top() + row * ROW_PITCH;
                Species.of(letters.charAt(column))
                        .ifPresent(species -> aliens.add(world.add(new Alien(species, x, y))));
            }
        }
    }

    @Override
    protected void run() {
        if (++waited >= level.strideSteps(aliens.size())) {
            waited = 0;
            stride();
        }
        if (--untilDive == 0) {
            untilDive = level.diveSteps();
            sendDiver();
        }
        if (world().steps() % MEND_STEPS == 0 && aliens.stream().anyMatch(alien -> alien.species == Species.MENDER)) {
            mend();
        }
    }

    private void stride() {
        boolean atEdge = false;
        for (Alien alien : aliens) {
            atEdge |= !fits(alien.homeX() + heading * STRIDE);
        }
        List<Alien> places = new ArrayList<>(aliens);
        places.addAll(fallen);
        for (Alien alien : places) {
            alien.stride(atEdge ? 0 : heading * STRIDE, atEdge ? DROP : 0);
        }
        heading = atEdge ? -heading : heading;
        strides++;
        events.accept(
                GameEvent.at(atEdge ? GameEvent.Kind.DROPPED : GameEvent.Kind.STRODE, Battle.WIDTH / 2.0, bottom()));
    }

    private static boolean fits(int x) {
        return x >= MARGIN && x + Alien.WIDTH <= Battle.WIDTH - MARGIN;
    }

    /** Brings back the latest of the fallen whose place is on the screen, and no lower than the living. */
    private void mend() {
        for (int i = fallen.size() - 1; i >= 0; i--) {
            Alien place = fallen.get(i);
            if (place.species != Species.MENDER && fits(place.homeX()) && place.homeY() < bottom()) {
                fallen.remove(i);
                Alien alien = world().add(new Alien(place.species, place.homeX(), place.homeY()));
                aliens.add(alien);
                aliens.sort(Comparator.comparingInt(Alien::homeY));
                events.accept(GameEvent.of(GameEvent.Kind.MENDED, alien));
                return;
            }
        }
    }

    private void sendDiver() {
        List<Alien> moths = new ArrayList<>();
        for (Alien alien : aliens) {
            if (alien.species == Species.MOTH && alien.isMarching() && alien.y() < Bombardment.LOWEST) {
                moths.add(alien);
            }
        }
        if (!moths.isEmpty()) {
            Alien moth = moths.get(random().nextInt(moths.size()));
            moth.dive();
            events.accept(GameEvent.of(GameEvent.Kind.DIVE_BEGAN, moth));
        }
    }

    void kill(Alien alien) {
        aliens.remove(alien);
        fallen.add(alien);
        alien.remove();
    }

    /** Returns the lowest marching alien of each column. */
    List<Alien> frontRank() {
        List<Alien> front = new ArrayList<>();
        Set<Integer> columns = new HashSet<>();
        for (int i = aliens.size() - 1; i >= 0; i--) {
            if (aliens.get(i).isMarching() && columns.add(aliens.get(i).homeX())) {
                front.add(aliens.get(i));
            }
        }
        return front;
    }

    /** Returns the living aliens, row by row from the top. */
    List<Alien> aliens() {
        return aliens;
    }

    /** Returns how far down the lowest row reaches, or 0 when none is left. */
    int bottom() {
        return aliens.isEmpty() ? 0 : aliens.get(aliens.size() - 1).homeY() + Alien.HEIGHT;
    }

    /** Returns 1 while it goes right, and -1 for left. */
    int heading() {
        return heading;
    }

    int strides() {
        return strides;
    }
}
