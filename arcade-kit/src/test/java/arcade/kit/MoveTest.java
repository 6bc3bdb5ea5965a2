package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.kit.Things.Ball;
import arcade.kit.Things.Block;
import arcade.kit.Things.Brick;
import arcade.kit.Things.Coin;
import arcade.kit.Things.Script;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTest {
    private final World world = new World(320, 200, 0);
    private final Ball ball = world.add(new Ball(), 0, 0);
    private final List<Object> log = new ArrayList<>();

    private void assertBallAt(double x, double y) {
        assertThat(List.of(ball.x(), ball.y())).containsExactly(x, y);
    }

    private void answerBlocks(Answer answer) {
        world.onTouch(Ball.class, Block.class, (a, block, contact) -> {
            log.add(block);
            return answer;
        });
    }

    @Test
    void fractionsOfAPixelAddUp() {
        for (int i = 0; i < 64; i++) {
            ball.move(1 / 64.0, -1 / 32.0);
        }
        assertBallAt(1, -2);
    }

    @Test
    void anglesRunClockwiseFromTheRight() {
        ball.moveAtAngle(90, 5);
        assertBallAt(0, 5);
        ball.moveAtAngle(180, 3);
        assertBallAt(-3, 5);
    }

    @Test
    void withNoHandlerAMoverPassesThrough() {
        world.solid(Ball.class, Coin.class);
        world.add(new Coin(), 200, 100);
        world.add(new Block(), 10, 0);
        assertThat(ball.move(30, 0)).isTrue();
        assertBallAt(30, 0);
    }

    @Test
    void anActorThatMovedFreelyObeysALaterHandlerAndStopsMovingOnceRemoved() {
        World open = new World(100, 100, 0);
        Ball early = open.add(new Ball());
        Coin gone = open.add(new Coin());
        open.add(new Block(), 20, 0);
        early.move(1, 0);
        open.solid(Ball.class, Block.class);
        early.move(50, 0);
        assertThat(early.x()).isEqualTo(12);

        gone.remove();
        assertThat(gone.move(5, 0)).isFalse();
        assertThat(gone.x()).isZero();
    }

    @Test
    void aFastShotStopsFlushWithAOnePixelWall() {
        answerBlocks(Answer.STOP);
        world.add(new Block(1, 8), 5000.25, 0);
        ball.move(1_000_000, 0);
        assertBallAt(4992.25, 0);
        assertThat(ball.wasStoppedX()).isTrue();
        assertThat(ball.wasStoppedY()).isFalse();
    }

    @Test
    void aStopOnOneAxisLetsTheOtherGoOn() {
        answerBlocks(Answer.STOP_X);
        world.add(new Block(8, 100), 10, 0);
        ball.move(10, 10);
        assertBallAt(2, 10);
    }

    @Test
    void stopBeatsOneAxis() {
        answerBlocks(Answer.STOP_X);
        world.onTouch(Ball.class, Coin.class, (a, b, contact) -> Answer.STOP);
        world.add(new Block(), 10, 0);
        world.add(new Coin(), 10, 8);
        ball.move(10, 10);
        assertBallAt(2, 2);
    }

    @Test
    void deadBeatsStop() {
        answerBlocks(Answer.STOP);
        world.onTouch(Ball.class, Coin.class, (a, b, contact) -> Answer.DEAD);
        world.add(new Block(), 10, -4);
        world.add(new Coin(), 10, 4);
        assertThat(ball.move(10, 0)).isFalse();
        assertThat(world.count(Ball.class)).isZero();
    }

    @Test
    void stopXWithStopYEndsAPathAsStopDoes() {
        answerBlocks(Answer.STOP_X);
        world.onTouch(Ball.class, Coin.class, (a, b, contact) -> Answer.STOP_Y);
        world.add(new Block(), 10, 0);
        world.add(new Coin(), 0, 10);
        ball.moveAlong(10, 10, -50, -50);
        assertBallAt(2, 2);
    }

    @Test
    void aPathGoesRoundWhatAStraightMoveWouldHit() {
        answerBlocks(Answer.STOP);
        world.add(new Block(), 20, 0);
        ball.moveAlong(0, 8, 40, 8, 40, 0);
        assertBallAt(40, 0);
        assertThat(log).isEmpty();
    }

    @Test
    void aHandlerFiresOncePerPairPerMove() {
        answerBlocks(Answer.CONTINUE);
        Block block = world.add(new Block(100, 8), 20, 0);
        ball.moveAlong(200, 0, 50, 0);
        assertThat(log).containsExactly(block);
        ball.move(1, 0);
        assertThat(log).containsExactly(block, block);
    }

    @Test
    void argumentsComeInTheDeclaredOrderWhicheverMoved() {
        world.onTouch(Ball.class, Block.class, (first, second, contact) -> {
            log.addAll(List.of(first, second, contact.mover(), contact.side()));
            return Answer.STOP;
        });
        Block block = world.add(new Block(), 20, 0);
        block.move(-20, 0);
        ball.move(1, 0);
        assertThat(log).containsExactly(ball, block, block, Side.RIGHT, ball, block, ball, Side.RIGHT);
        assertThat(block.x()).isEqualTo(8);
    }

    @Test
    void twoBulletsNeverScoreOneAlienTwice() {
        world.onTouch(Ball.class, Coin.class, (bullet, alien) -> {
            bullet.remove();
            alien.remove();
            log.add("score");
        });
        Ball second = world.add(new Ball(), 0, 0);
        world.add(new Coin(), 10, 0);
        assertThat(ball.move(5, 0)).isFalse();
        assertThat(second.move(5, 0)).isTrue();
        assertThat(log).hasSize(1);
    }

    @Test
    void anActorRemovedByAnEarlierHandlerOfTheSameStepIsNotMet() {
        world.onTouch(Ball.class, Block.class, (a, block) -> {
            log.add(block);
            world.removeAll(Block.class);
        });
        Block older = world.add(new Block(), 10, 4);
        world.add(new Block(), 10, -4);
        ball.move(5, 0);
        assertThat(log).containsExactly(older);
    }

    @Test
    void aMoverThatDiesSkipsItsRemainingHandlers() {
        answerBlocks(Answer.DEAD);
        world.onTouch(Ball.class, Brick.class, (a, b) -> log.add("brick"));
        Brick first = world.add(new Brick(), 10, -4);
        world.add(new Brick(), 10, 4);
        ball.move(5, 0);
        assertThat(ball.move(5, 0)).isFalse();
        assertThat(log).containsExactly(first);
    }

    @Test
    void aBallBouncesOffTheBrickThatItBroke() {
        world.onTouch(Ball.class, Block.class, (a, brick, contact) -> {
            brick.remove();
            log.add(contact.bounceX(5));
            log.add(contact.bounceY(1));
            return Answer.STOP;
        });
        world.add(new Block(), 10, 0);
        ball.move(5, 0);
        assertBallAt(2, 0);
        assertThat(log).containsExactly(-5.0, 1.0);
    }

    @Test
    void aSolidSuperclassStopsTheMoverThatBrokeIt() {
        world.onTouch(Ball.class, Brick.class, (a, brick) -> brick.remove());
        world.solid(Ball.class, Block.class);
        Brick brick = world.add(new Brick(), 10, 0);
        ball.move(5, 0);
        assertBallAt(2, 0);
        assertThat(brick.isAlive()).isFalse();
    }

    @Test
    void whatAHandlerSpawnsCollidesInTheSameMove() {
        world.solid(Ball.class, Block.class);
        world.onTouch(Ball.class, Coin.class, (a, coin) -> world.add(new Block(), 20, 0));
        world.add(new Coin(), 10, 0);
        ball.move(30, 0);
        assertBallAt(12, 0);
    }

    @Test
    void whatAHandlerPlacesOrRetagsCollidesInTheSameMove() {
        world.solid(Ball.class, Block.class);
        Block block = world.add(new Block(), 200, 100);
        List<Runnable> changes = new ArrayList<>(List.of(() -> block.place(20, 0), () -> block.setTags(0)));
        world.onTouch(Ball.class, Coin.class, (a, coin) -> changes.remove(0).run());
        world.add(new Coin(), 10, 0);
        ball.move(30, 0);
        assertBallAt(12, 0);
        block.setTags();
        ball.place(0, 0);
        ball.move(30, 0);
        assertBallAt(12, 0);
    }

    @Test
    void aTileThatAHandlerFillsStopsTheSameMove() {
        boolean[] solid = new boolean[5];
        world.add(new Walls(5, 1, 8, (column, row) -> solid[column]));
        world.solid(Ball.class, Walls.class);
        world.onTouch(Ball.class, Coin.class, (a, coin) -> solid[3] = true);
        world.add(new Coin(), 10, 0);
        ball.move(30, 0);
        assertBallAt(16, 0);
    }

    @Test
    void slidingNeverSnagsOnTileSeams() {
        world.onTouch(Ball.class, Walls.class, (a, walls, contact) -> {
            log.add(contact.side());
            return contact.slide();
        });
        world.add(Things.walls("........", "########"));
        for (int i = 0; i < 40; i++) {
            ball.move(1, 1);
        }
        assertBallAt(40, 0);
        assertThat(log).containsOnly(Side.BOTTOM);
    }

    @Test
    void aBoxMovingExactlyDiagonallyHitsACorner() {
        world.onTouch(Ball.class, Block.class, (a, b, contact) -> {
            log.add(contact.isCorner());
            return Answer.STOP;
        });
        world.add(new Block(), 12, 12);
        ball.move(10, 10);
        assertBallAt(4, 4);
        assertThat(log).containsExactly(true);
    }

    @Test
    void touchingIsNotOverlapping() {
        answerBlocks(Answer.STOP);
        world.add(new Block(100, 8), 0, 8);
        Block ahead = world.add(new Block(), 28, 0);
        ball.move(20, 0);
        assertThat(log).isEmpty();
        assertThat(ball.overlaps(ahead)).isFalse();
        assertThat(world.within(Block.class, 20, 0, 8, 8)).isEmpty();
    }

    @Test
    void aMoverThatStartsOverlappedMayMoveOutButNotDeeper() {
        answerBlocks(Answer.STOP);
        world.add(new Block(20, 40), 5, -16);
        ball.move(4, 0);
        assertBallAt(0, 0);
        ball.move(0, 2);
        assertBallAt(0, 2);
        ball.move(-9, 0);
        assertBallAt(-9, 2);
    }

    @Test
    void onlyTheHitBoxCollides() {
        world.solid(Ball.class, Block.class);
        ball.setHitBox(2, 2, 4, 4);
        world.add(new Block(), 10, 6);
        world.add(new Block(), 30, 0);
        ball.move(40, 0);
        assertBallAt(24, 0);
    }

    @Test
    void onlyActorsThatShareATagCollide() {
        answerBlocks(Answer.CONTINUE);
        ball.setTags(1, 31);
        List<Block> blocks = new ArrayList<>();
        for (int[] tags : new int[][] {{0}, {1}, {}, {2, 31}}) {
            Block block = world.add(new Block(), 10 + blocks.size(), 0);
            block.setTags(tags);
            blocks.add(block);
        }
        ball.move(40, 0);
        assertThat(log).containsExactly(blocks.get(1), blocks.get(3));
        assertThat(List.of(ball.hasTag(0), ball.hasTag(31))).containsExactly(false, true);
    }

    @Test
    void tilesTellWhichWasHitAndMayChangeInTheHandler() {
        boolean[] solid = {false, false, true, true, true};
        world.add(new Walls(5, 1, 8, (column, row) -> solid[column]));
        world.onTouch(Ball.class, Walls.class, (a, walls, contact) -> {
            log.add(contact.column() + "," + contact.row());
            solid[3] = false;
            return contact.column() == 2 ? Answer.CONTINUE : Answer.STOP;
        });
        ball.move(30, 0);
        assertThat(log).containsExactly("2,0", "4,0");
        assertBallAt(24, 0);
    }

    @Test
    void aWrappingWorldCollidesAcrossItsEdges() {
        world.solid(Ball.class, Block.class);
        world.add(new Block(), 300, 0);
        world.setWrap(true, false);
        ball.move(-50, 0);
        assertBallAt(308, 0);
        ball.move(20, -20);
        assertBallAt(8, -20);
    }

    @Test
    void placingTheMoverInAHandlerEndsItsMoveThere() {
        world.onTouch(Ball.class, Coin.class, (traveller, portal) -> traveller.place(100, 100));
        world.add(new Coin(), 10, 0);
        assertThat(ball.move(50, 0)).isTrue();
        assertBallAt(100, 100);
        assertThat(world.within(Ball.class, 100, 100, 1, 1)).containsExactly(ball);
    }

    @Test
    void movingAndCollidingAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int[] parts = {0};
        world.solid(Ball.class, Walls.class);
        world.onTouch(Ball.class, Actor.class, (a, b, contact) -> Answer.CONTINUE);
        world.onPart(Ball.class, Coin.class, (a, coin, contact) -> parts[0]++);
        world.add(Things.walls("............#", "#############"));
        world.add(new Coin(), 40, 0);
        world.add(new Script(() -> ball.move(ball.x() > 40 ? -88 : 200, 3)));
        world.step();
        world.step();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 2000; i++) {
            world.step();
        }
        // The JVM may allocate a little of its own; an object in each move would be 32,000 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
        assertThat(parts[0]).isEqualTo(2002);
    }

    @Test
    void movingInsideAHandlerThrowsAndTheWorldGoesOn() {
        Block bystander = world.add(new Block(), 100, 100);
        world.onTouch(Ball.class, Coin.class, (a, coin) -> bystander.move(1, 0));
        world.add(new Coin(), 10, 0);
        assertThatThrownBy(() -> ball.move(5, 0)).hasMessageContaining("move in run(), or use place()");
        assertThat(ball.move(-5, 0)).isTrue();
    }

    @Test
    void notANumberThrows() {
        assertThatThrownBy(() -> ball.move(Double.NaN, 0)).hasMessageContainingAll("NaN", "division by 0");
        assertThatThrownBy(() -> ball.moveAtAngle(Double.NaN, 1)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> ball.moveAlong(0, Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> ball.place(0, Double.POSITIVE_INFINITY)).hasMessageContaining("Infinity");
        assertBallAt(0, 0);
    }

    @Test
    void aPairDeclaredTwiceThrowsInEitherOrder() {
        world.solid(Ball.class, Block.class);
        assertThatThrownBy(() -> world.onTouch(Block.class, Ball.class, (a, b) -> {}))
                .hasMessageContainingAll("Ball and Block", "do both things in one");
    }

    @Test
    void anActorMustBeAddedBeforeItMoves() {
        assertThatThrownBy(() -> new Ball().move(1, 0)).hasMessageContaining("add it first");
    }
}
