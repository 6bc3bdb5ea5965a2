package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.kit.Things.Ball;
import arcade.kit.Things.Block;
import arcade.kit.Things.Brick;
import arcade.kit.Things.Coin;
import arcade.kit.Things.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final World world = new World(320, 200, 7);
    private final List<Object> log = new ArrayList<>();

    private final class Noisy extends Actor {
        Noisy() {
            super(8, 8);
        }

        @Override
        protected void run() {
            log.add("run " + id());
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.rect(x(), y(), id(), 8, Color.RED);
        }

        @Override
        protected void removed() {
            log.add("removed " + id());
        }

        @Override
        protected void childRemoved(Actor child) {
            log.add(id() + " lost " + child.id());
        }
    }

    private final class Nursery extends Spawner {
        int left;

        Nursery(int left) {
            super(Noisy.class);
            this.left = left;
        }

        @Override
        protected void run() {
            world().add(new Noisy());
            if (--left == 0) {
                deactivate();
            }
        }

        @Override
        protected void deactivated() {
            log.add("deactivated");
        }
    }

    @Test
    void idsArePositiveAndNeverReused() {
        Ball first = world.add(new Ball());
        first.remove();
        Ball second = world.add(new Ball());
        assertThat(List.of(first.id(), second.id())).containsExactly(1, 2);
        assertThat(world.find(1)).isEmpty();
        assertThat(world.find(2)).contains(second);
        assertThatThrownBy(() -> world.add(first)).hasMessageContaining("make a new one");
    }

    @Test
    void aKindIncludesItsSubclassesOldestFirst() {
        Block gone = world.add(new Block());
        Brick brick = world.add(new Brick());
        Coin coin = world.add(new Coin());
        Block block = world.add(new Block());
        gone.remove();
        assertThat(world.all(Block.class)).containsExactly(brick, block);
        assertThat(world.first(Block.class)).contains(brick);
        assertThat(world.count(Block.class)).isEqualTo(2);
        world.removeAll(Block.class);
        assertThat(world.all(Actor.class)).containsExactly(coin);
        assertThat(world.first(Block.class)).isEmpty();
    }

    @Test
    void forEachSkipsWhatIsRemovedOrAddedOnTheWay() {
        Ball first = world.add(new Ball());
        Ball second = world.add(new Ball());
        world.forEach(Ball.class, ball -> {
            log.add(ball);
            second.remove();
            world.add(new Ball());
        });
        assertThat(log).containsExactly(first);
    }

    @Test
    void removalIsImmediateAndIdempotent() {
        world.add(new Script(() -> world.all(Noisy.class).forEach(noisy -> {
            noisy.remove();
            noisy.remove();
            log.add(world.count(Noisy.class));
        })));
        world.add(new Noisy());
        world.step();
        assertThat(log).containsExactly("removed 2", 0);
    }

    @Test
    void eachLivingActorRunsOnceAStepHoweverManyComeAndGo() {
        RandomGenerator random = SeededRandom.of(1);
        List<Script> living = new ArrayList<>();
        List<Script> due = new ArrayList<>();
        Runnable churn = new Runnable() {
            @Override
            public void run() {
                assertThat(due.remove(0).isAlive()).isTrue();
                for (int i = living.size() < 40 ? random.nextInt(30) : 0; i > 0; i--) {
                    living.add(world.add(new Script(this)));
                }
                for (int i = random.nextInt(4); i > 0 && living.size() > 1; i--) {
                    Script gone = living.remove(random.nextInt(living.size()));
                    gone.remove();
                    due.remove(gone);
                    assertThat(world.find(gone.id())).isEmpty();
                }
            }
        };
        living.add(world.add(new Script(churn)));
        for (int step = 0; step < 100; step++) {
            due.addAll(living);
            world.step();
            assertThat(due).isEmpty();
            assertThat(world.all(Script.class)).isEqualTo(living);
            assertThat(world.first(Script.class)).contains(living.get(0));
            assertThat(living).allMatch(script -> world.find(script.id()).equals(Optional.of(script)));
        }
    }

    @Test
    void aLivingParentHearsOfAChildsEnd() {
        Noisy parent = world.add(new Noisy());
        Ball first = parent.spawn(new Ball(), 1, 2);
        Ball orphan = parent.spawn(new Ball(), 1, 2);
        assertThat(orphan.parent()).contains(parent);
        first.remove();
        parent.remove();
        assertThat(orphan.parent()).isEmpty();
        orphan.remove();
        assertThat(log).containsExactly("1 lost 2", "removed 1");
    }

    @Test
    void aSpawnFirstRunsInTheNextStep() {
        world.add(new Script(() -> world.add(new Noisy())));
        world.step();
        assertThat(log).isEmpty();
        world.step();
        assertThat(log).containsExactly("run 2");
    }

    @Test
    void aSpawnCollidesAtOnce() {
        world.solid(Ball.class, Block.class);
        Ball ball = world.add(new Ball());
        world.add(new Script(() -> world.add(new Block(), 10, 0)));
        world.add(new Script(() -> ball.move(20, 0)));
        world.step();
        assertThat(ball.x()).isEqualTo(2);
    }

    @Test
    void aSpawnersSpawnRunsInTheSameStep() {
        world.activate(new Nursery(5));
        world.step();
        assertThat(log).containsExactly("run 1");
    }

    @Test
    void actorsRunClassByClassAndOldestFirst() {
        world.add(new Noisy());
        world.add(new Script(() -> log.add("script")));
        world.add(new Noisy());
        world.step();
        assertThat(log).containsExactly("run 1", "run 3", "script");
    }

    @Test
    void aSpawnerCanBeQueriedAndDeactivated() {
        Nursery nursery = world.activate(new Nursery(5));
        assertThatThrownBy(() -> world.activate(new Nursery(1))).hasMessageContaining("deactivate that one first");
        world.step();
        assertThat(world.spawner(Nursery.class).orElseThrow().left).isEqualTo(4);
        world.deactivate(Noisy.class);
        nursery.deactivate();
        world.step();
        assertThat(world.spawner(Nursery.class)).isEmpty();
        assertThat(nursery.count()).isEqualTo(1);
        assertThat(log).containsExactly("run 1", "deactivated", "run 1");
    }

    @Test
    void eachWaveComesWhenTheOneBeforeItHasGone() {
        Waves waves = world.activate(new Waves(
                Coin.class,
                2,
                wave -> log.add(wave + "/" + world.add(new Coin()).id()),
                () -> log.add("won")));
        for (int remaining = 2; remaining > 0; remaining--) {
            assertThat(waves.remaining()).isEqualTo(remaining);
            world.step();
            world.step();
            assertThat(waves.remaining()).isEqualTo(remaining);
            world.removeAll(Coin.class);
        }
        world.step();
        world.step();
        assertThat(log).containsExactly("1/1", "2/2", "won");
        assertThat(waves.remaining()).isZero();
        assertThat(waves.isActive()).isFalse();
    }

    @Test
    void anActorMadeWithAPictureDrawsItAtItsCornerWhateverItsHitBox() {
        world.add(new Actor("ship", 16, 16) {}, 20, 30).setHitBox(4, 4, 8, 8);
        world.add(new Ball());
        Canvas canvas = new Canvas();
        world.draw(canvas);
        assertThat(canvas.drawables()).containsExactly(Sprite.of("ship", 20, 30));
    }

    @Test
    void aKindIsSetUpBeforeItsFirstActorAndTornDownOnce() {
        world.define(Block.class, () -> log.add("up " + world.count(Block.class)), () -> log.add("down"));
        world.define(Coin.class, () -> log.add("unused"), () -> log.add("unused"));
        world.add(new Brick());
        world.add(new Block());
        world.add(new Noisy());
        world.activate(new Nursery(1));
        world.close();
        world.close();
        assertThat(log).containsExactly("up 0", "deactivated", "down");
        assertThat(world.count(Actor.class)).isZero();
    }

    @Test
    void bothSidesOfAPairHearWhenOneLeaves() {
        world.onLeave(
                Ball.class, Coin.class, (ball, coin) -> log.add(ball.id() + "-" + coin.id() + " " + ball.isAlive()));
        Ball first = world.add(new Ball());
        world.add(new Ball());
        Coin coin = world.add(new Coin(), 200, 0);
        world.add(new Coin(), 300, 0);
        world.add(new Block()).remove();
        first.remove();
        coin.remove();
        assertThat(log).containsExactly("1-3 false", "1-4 false", "2-3 true");
    }

    @Test
    void eachKindAndSpawnerHasAStreamThatNoOtherDisturbs() {
        World twin = new World(320, 200, 7);
        twin.random(Coin.class).nextLong();
        long spawners = twin.activate(new Nursery(1)).random().nextLong();
        long noisy = world.add(new Noisy()).random().nextLong();
        assertThat(twin.random(Noisy.class).nextLong()).isEqualTo(noisy);
        assertThat(world.activate(new Nursery(1)).random().nextLong()).isEqualTo(spawners);
        assertThat(List.of(noisy, spawners, world.random(Ball.class).nextLong()))
                .doesNotHaveDuplicates();
    }

    @Test
    void reseedingRestartsStreamsThatAreAlreadyInUse() {
        RandomGenerator stream = world.random(Ball.class);
        long before = stream.nextLong();
        world.reseed(8);
        assertThat(stream.nextLong())
                .isEqualTo(new World(1, 1, 8).random(Ball.class).nextLong())
                .isNotEqualTo(before);
    }

    @Test
    void aPausedWorldHoldsItsActorsAndTimers() {
        world.add(new Noisy());
        world.after(1, () -> log.add("timer"));
        world.setPaused(true);
        world.step();
        assertThat(log).isEmpty();
        world.setPaused(false);
        world.step();
        assertThat(log).containsExactly("timer", "run 1");
    }

    @Test
    void anActorIsOutsideOnceAllOfItHasPassedTheMargin() {
        Ball ball = world.add(new Ball(), -7.5, 199.5);
        assertThat(ball.isOutside()).isFalse();
        ball.move(-0.5, 0);
        assertThat(List.of(ball.isOutside(), ball.isOutside(1))).containsExactly(true, false);
        ball.place(0, 201);
        assertThat(List.of(ball.isOutside(1), ball.isOutside(2))).containsExactly(true, false);
    }

    @Test
    void steppingInsideAStepThrows() {
        world.add(new Script(world::step));
        assertThatThrownBy(world::step).hasMessageContaining("from outside");
    }

    @Test
    void actorsAreDrawnByLevelAndThenByAge() {
        world.add(new Noisy()).setDrawLevel(1);
        world.add(new Noisy());
        world.add(new Noisy());
        world.add(new Noisy()).setDrawLevel(-1);
        Canvas canvas = new Canvas();
        world.draw(canvas);
        assertThat(canvas.drawables()).map(rect -> ((Rect) rect).width()).containsExactly(4, 2, 3, 1);
    }

    @Test
    void onlyActorsNearAnAreaOrOverAWrappingEdgeAreDrawnNearIt() {
        world.setWrap(true, false);
        world.add(new Noisy(), 20, 20).setDrawLevel(1);
        world.add(new Noisy(), 53, 20);
        world.add(new Noisy(), 55, 20);
        world.add(new Noisy(), 20, 55);
        world.add(new Noisy(), -2, 20);
        Canvas canvas = new Canvas();
        world.drawNear(canvas, Area.of(0, 0, 50, 50), 4);
        assertThat(canvas.drawables())
                .filteredOn(Rect.class::isInstance)
                .map(rect -> ((Rect) rect).x())
                .containsExactly(53, 318, 20);
    }

    @Test
    void anActorOverAWrappingEdgeIsDrawnOnBothSides() {
        world.setWrap(true, true);
        world.add(new Noisy(), -2, 50);
        Canvas canvas = new Canvas();
        world.draw(canvas);
        Rect drawn = Rect.of(318, 50, 1, 8, Color.RED);
        assertThat(canvas.drawables()).containsExactly(drawn, Group.of(drawn).withOffset(-320, 0));
    }

    @Test
    void outlinesShowHitBoxesAndSolidTiles() {
        world.add(new Ball(), 20, 30).setHitBox(1, 2, 3, 4);
        world.add(Things.walls(".#"));
        Canvas canvas = new Canvas();
        world.drawOutlines(canvas);
        assertThat(canvas.drawables())
                .containsExactly(
                        Rect.of(21, 32, 3, 4, Color.LIME).withOutline(1),
                        Rect.of(8, 0, 8, 8, Color.CYAN).withOutline(1));
    }
}
