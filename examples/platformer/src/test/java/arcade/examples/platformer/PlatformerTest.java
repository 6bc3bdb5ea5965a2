package arcade.examples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.testing.GameTester;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class PlatformerTest {
    private final Platformer plugin = new Platformer();
    private final GameTester game = GameTester.of(plugin);
    private final Platformer level = Game.playing(plugin);
    private final World world = level.world();

    private Fox fox() {
        return world.first(Fox.class).orElseThrow();
    }

    private void until(BooleanSupplier condition) {
        game.stepUntil(condition, 10 * Game.SECOND);
    }

    private void runTo(double column) {
        game.press(Button.RIGHT);
        until(() -> fox().centerX() >= column * Platformer.TILE);
    }

    private void stop() {
        game.release(Button.RIGHT).step(10);
    }

    /** Jumps as a terminal without key releases does: the button is down for six steps. */
    private void jump() {
        game.press(Button.A).step(6).release(Button.A);
        until(() -> fox().isOnGround());
    }

    private void jumpAt(double... columns) {
        for (double column : columns) {
            runTo(column);
            jump();
        }
    }

    /** Runs on, and jumps when a beetle is just ahead. */
    private void passBeetlesTo(double column) {
        while (fox().centerX() < column * Platformer.TILE) {
            game.step();
            if (!world.within(Beetle.class, fox().x(), fox().y(), 32, 14).isEmpty()) {
                jump();
            }
        }
    }

    @Test
    void theFoxGetsHomeUnhurtWithShortJumpsAlone() {
        jumpAt(11, 15, 19.8);
        passBeetlesTo(31.5);
        stop();
        jump();
        jump();
        runTo(43);
        stop();
        Raft raft = world.first(Raft.class).orElseThrow();
        until(() -> raft.x() < 44.1 * Platformer.TILE);
        runTo(44.8);
        stop();
        until(() -> raft.x() > 51.9 * Platformer.TILE);
        assertThat(fox().ground()).contains(raft);
        jumpAt(70.8, 75.8);
        passBeetlesTo(87.8);
        jump();
        jumpAt(92.8);
        passBeetlesTo(106);
        until(game::isOver);

        assertThat(level.lives).isEqualTo(3);
        assertThat(game.score()).isGreaterThan(800);
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aCoinIsTakenOnce() {
        fox().place(7 * 16, 13 * 16);
        game.step(30);

        assertThat(game.score()).isEqualTo(10);
        assertThat(level.ground.tile(7, 13)).isEmpty();
    }

    @Test
    void waterCostsALifeAndTheFoxComesBackAtTheLastLamp() {
        fox().place(37 * 16, 9 * 16);
        game.step();
        for (int lives = 2; lives > 0; lives--) {
            fox().place(20 * 16 + 8, 14 * 16);
            game.step(2 * Game.SECOND);
            assertThat(level.lives).isEqualTo(lives);
            assertThat(fox().centerX()).isEqualTo(37.5 * 16);
        }
        fox().place(20 * 16 + 8, 14 * 16);

        assertThat(game.step(2 * Game.SECOND).isOver()).isTrue();
    }

    @Test
    void aBeetleIsBeatenFromAboveAndBitesFromTheSide() {
        Beetle first = world.first(Beetle.class).orElseThrow();
        fox().place(first.x() - 3, first.y() - 24);
        game.step(15);
        assertThat(first.isAlive()).isFalse();

        fox().place(78 * 16, 9 * 16);
        until(() -> level.lives == 2);
        assertThat(world.count(Beetle.class)).isEqualTo(3);
    }

    @Test
    void theLevelLooksAsItDid() {
        jumpAt(11, 15, 19.8);

        game.assertLooksLike(Path.of("src/test/resources/ledges.png"));
    }

    @Test
    void randomInputPlaysTheSameAgain() {
        for (int seed = 0; seed < 3; seed++) {
            String hash = game.restart(seed).playRandomly(seed, 3000).hash();

            assertThat(game.restart(seed).playRandomly(seed, 3000).hash()).isEqualTo(hash);
        }
    }
}
