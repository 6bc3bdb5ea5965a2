package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.Things.Ball;
import arcade.kit.Things.Block;
import arcade.kit.Things.Coin;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContactPhaseTest {
    private final World world = new World(320, 200, 0);
    private final Ball ball = world.add(new Ball(), 0, 0);
    private final List<String> log = new ArrayList<>();

    @BeforeEach
    void logEveryContact() {
        world.onTouch(Ball.class, Actor.class, (a, other, contact) -> {
            log.add((contact.begins() ? "BEGIN " : "STAY ") + contact.side());
            return other instanceof Coin ? Answer.CONTINUE : contact.slide();
        });
        world.onPart(Ball.class, Actor.class, (a, b, contact) -> log.add("END " + contact.side()));
    }

    @Test
    void anOverlapBeginsLastsAndEndsWhicheverMoves() {
        Coin coin = world.add(new Coin(), 10, 0);
        ball.move(3, 0);
        coin.move(-1, 0);
        coin.move(2, 0);
        assertThat(log).containsExactly("BEGIN RIGHT", "STAY RIGHT", "STAY RIGHT", "END RIGHT");
    }

    @Test
    void passingRightThroughBeginsAndEndsInOneMove() {
        world.add(new Coin(), 0, 20);
        ball.move(0, 50);
        ball.move(0, -50);
        assertThat(log).containsExactly("BEGIN BOTTOM", "END BOTTOM", "BEGIN TOP", "END TOP");
    }

    @Test
    void restingOnAFloorLastsFromTileToTileUntilTheJump() {
        world.add(Things.walls("....", "####"));
        ball.move(0, 1);
        ball.move(16, 0);
        ball.move(0, 1);
        ball.move(0, -0.01);
        assertThat(log).containsExactly("BEGIN BOTTOM", "STAY BOTTOM", "END BOTTOM");
    }

    @Test
    void removingPlacingOrRetaggingEndsAContactOnce() {
        List<Coin> coins =
                List.of(world.add(new Coin(), 9, 0), world.add(new Coin(), 9, 0), world.add(new Coin(), 9, 0));
        ball.move(2, 0);
        log.clear();
        coins.get(1).remove();
        assertThat(log).hasSize(1);
        coins.get(0).place(50, 50);
        assertThat(log).hasSize(2);
        coins.get(2).setTags(5);
        assertThat(log).hasSize(3);
        ball.remove();
        assertThat(log).containsExactly("END RIGHT", "END RIGHT", "END RIGHT");
    }

    @Test
    void aContactIsUndisturbedByTheEndThatItsHandlerCauses() {
        World other = new World(100, 100, 0);
        other.onPart(
                Block.class,
                Ball.class,
                (a, b, contact) -> log.add("inner " + contact.begins() + " " + contact.side()));
        other.onTouch(Ball.class, Block.class, (a, block, contact) -> {
            block.remove();
            log.add("outer " + contact.begins() + " " + contact.side());
            return Answer.STOP;
        });
        other.add(new Block(), 10, 0);
        other.add(new Ball()).move(5, 0);
        assertThat(log).containsExactly("inner false LEFT", "outer true RIGHT");
    }
}
