package arcade.examples.mover;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Rect;
import arcade.api.Sound;
import arcade.examples.mover.Mover.Ball;
import arcade.examples.mover.Mover.Coin;
import arcade.examples.mover.Mover.Player;
import arcade.examples.mover.Mover.Room;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.testing.GameTester;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MoverTest {
    private final Mover plugin = new Mover();
    private final GameTester game = GameTester.of(plugin);
    private final World world = Game.playing(plugin).world();
    private final Player player = world.first(Player.class).orElseThrow();

    @AfterEach
    void close() {
        game.close();
    }

    @Test
    void thePlayerSlidesAlongAWallIntoTheCorner() {
        game.press(Button.UP).press(Button.RIGHT).step(60);
        assertThat(List.of(player.x(), player.y())).containsExactly(176.0, 32.0);
    }

    @Test
    void aCoinScoresOnce() {
        game.press(Button.DOWN).press(Button.RIGHT).step(35);
        assertThat(game.score()).isEqualTo(10);
        assertThat(game.takeSounds()).containsExactly(Sound.play("coin"));
    }

    @Test
    void theLastCoinEndsTheGame() {
        world.forEach(Coin.class, coin -> coin.place(player.x(), player.y()));
        assertThat(game.step(2).isOver()).isTrue();
        assertThat(game.score()).isEqualTo(60);
    }

    @Test
    void aBallEndsTheGame() {
        world.first(Ball.class).orElseThrow().place(player.x(), player.y());
        assertThat(game.step().isOver()).isTrue();
    }

    @Test
    void ballsKeepBouncingAndNeverEnterAWall() {
        player.remove();
        Room room = world.first(Room.class).orElseThrow();
        Ball ball = world.first(Ball.class).orElseThrow();
        int bounces = 0;
        for (int i = 0; i < 2000; i++) {
            double before = ball.dx;
            game.step();
            assertThat(ball.overlaps(room)).isFalse();
            bounces += ball.dx == before ? 0 : 1;
        }
        assertThat(bounces).isGreaterThan(5);
    }

    @Test
    void aShowsTheHitBoxes() {
        assertThat(game.step().drawables(Rect.class)).noneMatch(rect -> rect.outline() > 0);
        assertThat(game.tap(Button.A).drawables(Rect.class)).anyMatch(rect -> rect.outline() > 0);
    }
}
