package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;
import arcade.kit.World;
import java.util.function.Consumer;

/** A ray straight down to the ground, through any shield. A harmless line shows first where it will be. */
final class Beam extends Actor {
    static final int WIDTH = 8;
    static final int WARNING_STEPS = SECOND;
    static final int LIVE_STEPS = SECOND / 3;

    private final Consumer<News> news;
    private int age;

    private Beam(int height, Consumer<News> news) {
        super(WIDTH, height);
        this.news = news;
    }

    /** Aims one down from a point, in the nearest column of text cells. */
    static void aim(World world, double x, int top, Consumer<News> news) {
        Beam beam = world.add(new Beam(Battle.GROUND - top, news), Math.floor(x / WIDTH) * WIDTH, top);
        news.accept(News.of(News.Kind.BEAM_AIMED, beam));
    }

    @Override
    protected void run() {
        if (++age == WARNING_STEPS) {
            news.accept(News.at(News.Kind.BEAM_FIRED, centerX(), Battle.GROUND));
        } else if (age == WARNING_STEPS + LIVE_STEPS) {
            remove();
        }
    }

    boolean isLive() {
        return age >= WARNING_STEPS;
    }
}
