package arcade.games.invaders;

import arcade.kit.Spawner;
import arcade.kit.World;
import java.util.ArrayList;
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

    private static final int COLUMN_PITCH = 48;
    private static final int ROW_PITCH = 32;

    private final Level level;
    private final Consumer<News> news;
    private final List<Alien> aliens = new ArrayList<>();
    private int heading = 1;
    private int waited;
    private int strides;
    private int untilDive;

    Formation(Level level, Consumer<News> news) {
        super(Alien.class);
        this.level = level;
        this.news = news;
        untilDive = level.diveSteps();
    }

    /** Puts the aliens into a world, where they stand still until the formation is activated. */
    void muster(World world) {
        int left = (Battle.WIDTH - (level.columns() - 1) * COLUMN_PITCH - Alien.WIDTH) / 2;
        for (int row = 0; row < level.rows(); row++) {
            for (int column = 0; column < level.columns(); column++) {
                Species species = level.at(column, row);
                if (species != null) {
                    int y = level.top() + row * ROW_PITCH;
                    aliens.add(world.add(new Alien(species, left + column * COLUMN_PITCH, y)));
                }
            }
        }
    }

    @Override
    protected void run() {
        if (++waited >= level.strideSteps(aliens.size())) {
            waited = 0;
            stride();
        }
        if (level.hasDives() && --untilDive == 0) {
            untilDive = level.diveSteps();
            sendDiver();
        }
    }

    private void stride() {
        boolean atEdge = false;
        for (Alien alien : aliens) {
            int x = alien.homeX() + heading * STRIDE;
            atEdge |= x < MARGIN || x + Alien.WIDTH > Battle.WIDTH - MARGIN;
        }
        for (Alien alien : List.copyOf(aliens)) {
            alien.stride(atEdge ? 0 : heading * STRIDE, atEdge ? DROP : 0);
        }
        heading = atEdge ? -heading : heading;
        strides++;
        news.accept(new News(atEdge ? News.Kind.DROPPED : News.Kind.STRODE, Battle.WIDTH / 2.0, bottom(), 0));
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
            news.accept(News.of(News.Kind.DIVE_BEGAN, moth, 0));
        }
    }

    void kill(Alien alien) {
        aliens.remove(alien);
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
