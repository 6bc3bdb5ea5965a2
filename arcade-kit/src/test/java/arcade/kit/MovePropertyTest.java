package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.Reference.Box;
import arcade.kit.Things.Ball;
import arcade.kit.Things.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class MovePropertyTest {
    private static final int WIDTH = 200;
    private static final int HEIGHT = 150;
    private static final int COLUMNS = 9;

    /** Boxes of mixed sizes and some tiles, strewn in and around a world. */
    private static final class Scene {
        final RandomGenerator random;
        final World world = new World(WIDTH, HEIGHT, 0);
        final boolean wraps;
        final boolean wholePixels;
        final boolean[] solid = new boolean[COLUMNS * COLUMNS];
        final List<Actor> actors = new ArrayList<>();

        Scene(long seed) {
            random = SeededRandom.of(seed);
            wraps = seed % 3 == 0;
            wholePixels = seed % 2 == 0;
            world.setWrap(wraps, wraps);
            for (int i = 0; i < solid.length; i++) {
                solid[i] = random.nextInt(4) == 0;
            }
            world.add(new Walls(COLUMNS, COLUMNS, 7, 5, (c, r) -> solid[r * COLUMNS + c]), number(150), number(150));
            for (int i = 0; i < 40; i++) {
                actors.add(world.add(
                        i % 2 == 0 ? new Ball(size(), size()) : new Block(size(), size()), number(140), number(100)));
            }
        }

        int size() {
            return 1 + random.nextInt(random.nextInt(12) == 0 ? 80 : 10);
        }

        double number(int limit) {
            return wholePixels
                    ? random.nextInt(-limit, limit + 1)
                    : random.nextInt(-limit << 16, limit << 16) / 65536.0;
        }

        Actor pick() {
            return actors.get(random.nextInt(actors.size()));
        }

        List<Box> boxesBut(Actor mover) {
            List<Box> boxes = new ArrayList<>();
            for (Actor actor : world.all(Actor.class)) {
                if (actor instanceof Walls) {
                    for (int i = 0; i < solid.length; i++) {
                        int row = i / COLUMNS;
                        if (solid[i]) {
                            boxes.add(new Box(actor.id(), i, actor.x() + i % COLUMNS * 7, actor.y() + row * 5, 7, 5));
                        }
                    }
                } else if (actor != mover) {
                    boxes.add(box(actor));
                }
            }
            List<Box> copies = new ArrayList<>();
            for (int x = wraps ? -1 : 0; x <= (wraps ? 1 : 0); x++) {
                for (int y = wraps ? -1 : 0; y <= (wraps ? 1 : 0); y++) {
                    for (Box box : boxes) {
                        copies.add(box.shifted(x * WIDTH, y * HEIGHT));
                    }
                }
            }
            return copies;
        }
    }

    private static Box box(Actor actor) {
        return new Box(actor.id(), -1, actor.x(), actor.y(), actor.width(), actor.height());
    }

    private static Answer answer(int id, int tile, Side side) {
        return switch (Math.floorMod(31 * id + tile, 23)) {
            case 0 -> Answer.DEAD;
            case 1, 2, 3 -> Answer.STOP;
            case 4, 5 -> Answer.STOP_X;
            case 6, 7 -> Answer.STOP_Y;
            case 8, 9, 10, 11, 12, 13, 14 -> Reference.slide(side);
            default -> Answer.CONTINUE;
        };
    }

    @Test
    void contactsAndPositionsAgreeWithBruteForce() {
        int contactsSeen = 0;
        int cornersSeen = 0;
        BiFunction<Box, Side, Answer> policy = (box, side) -> answer(box.id(), box.tile(), side);
        for (long seed = 0; seed < 90; seed++) {
            Scene scene = new Scene(seed);
            List<String> contacts = new ArrayList<>();
            scene.world.onTouch(Actor.class, Actor.class, (mover, other, contact) -> {
                int tile = contact.row() < 0 ? -1 : contact.row() * COLUMNS + contact.column();
                contacts.add(other.id() + "/" + tile + " " + contact.side() + (contact.isCorner() ? " corner" : ""));
                return answer(other.id(), tile, contact.side());
            });
            for (int move = 0; move < 150; move++) {
                Actor mover = scene.pick();
                if (!mover.isAlive()) {
                    continue;
                }
                double dx = scene.number(move % 3 == 0 ? 60 : 6);
                double dy = move % 4 == 0 ? dx : scene.number(move % 3 == 0 ? 60 : 6);
                Reference expected = new Reference(box(mover), scene.boxesBut(mover), policy);
                expected.move(dx, dy);
                contacts.clear();

                boolean alive = mover.move(dx, dy);

                String where = "seed " + seed + ", move " + move;
                assertThat(contacts).as(where).isEqualTo(expected.contacts);
                assertThat(alive).as(where).isEqualTo(expected.alive);
                double x = expected.mover.x();
                double y = expected.mover.y();
                assertThat(new double[] {mover.x(), mover.y()})
                        .as(where)
                        .containsExactly(
                                scene.wraps ? (x + WIDTH) % WIDTH : x, scene.wraps ? (y + HEIGHT) % HEIGHT : y);
                contactsSeen += contacts.size();
                cornersSeen += (int)
                        contacts.stream().filter(c -> c.endsWith("corner")).count();
            }
        }
        assertThat(contactsSeen).isGreaterThan(5000);
        assertThat(cornersSeen).isGreaterThan(50);
    }

    @Test
    void areaQueriesAgreeWithBruteForce() {
        for (long seed = 0; seed < 60; seed++) {
            Scene scene = new Scene(seed);
            for (int i = 0; i < 40; i++) {
                scene.pick().move(scene.number(50), scene.number(50));
                scene.pick().setSize(scene.size(), scene.size());
                scene.pick().place(scene.number(150), scene.number(150));
                if (i % 8 == 0) {
                    scene.pick().remove();
                }
                Box area = new Box(0, -1, scene.number(60), scene.number(60), scene.size(), scene.size());

                assertThat(scene.world.within(Actor.class, area.x(), area.y(), area.width(), area.height()))
                        .map(Actor::id)
                        .as("seed %d, query %d", seed, i)
                        .isEqualTo(scene.boxesBut(null).stream()
                                .filter(area::overlaps)
                                .map(Box::id)
                                .distinct()
                                .sorted()
                                .toList());
            }
        }
    }

    @Test
    void queriesAgreeWithBruteForceInCrowdsFarOffAndAtEverySize() {
        for (long seed = 0; seed < 12; seed++) {
            RandomGenerator random = SeededRandom.of(seed);
            World world = new World(1000, 700, 0);
            int spread = 30 << seed;
            double centre = seed % 2 == 0 ? 0 : -5e9;
            List<Actor> actors = new ArrayList<>();
            for (int i = 0; i < 1500; i++) {
                int limit = 2 << random.nextInt(i % 10 == 0 ? 18 : 4);
                Actor fresh = new Block(random.nextInt(1, limit), random.nextInt(1, limit));
                actors.add(world.add(fresh, centre + random.nextDouble(spread), centre + random.nextDouble(spread)));
                Actor some = actors.get(random.nextInt(actors.size()));
                Box area = new Box(0, -1, some.x() - 1, some.y() + some.height() - 0.25, limit, limit);
                if (i % 4 == 0) {
                    assertThat(world.within(Block.class, area.x(), area.y(), area.width(), area.height()))
                            .as("seed %d, actor %d", seed, i)
                            .isEqualTo(actors.stream()
                                    .filter(actor -> area.overlaps(box(actor)))
                                    .toList());
                }
                if (i % 3 == 2) {
                    actors.remove(some);
                    some.remove();
                } else if (i > 700) {
                    some.move(random.nextDouble(-90, 90), random.nextDouble(-90, 90));
                }
            }
        }
    }

    @Test
    void shortMovesInOpenAndCrowdedFieldsMeetWhatBruteForceMeets() {
        int contactsSeen = 0;
        for (long seed = 0; seed < 12; seed++) {
            RandomGenerator random = SeededRandom.of(seed);
            World world = new World(300, 200, 0);
            List<Integer> met = new ArrayList<>();
            world.onTouch(Ball.class, Actor.class, (ball, other) -> met.add(other.id()));
            int spread = 60 + 40 * (int) seed;
            for (int i = 0; i < 120; i++) {
                int limit = i % 40 == 0 ? 600 : i % 10 < 2 ? 50 : 10;
                int width = random.nextInt(1, limit);
                int height = random.nextInt(1, limit);
                world.add(
                        i % 4 == 0 ? new Block(width, 1 + height / 4) : new Ball(width, height),
                        random.nextDouble(-spread, spread),
                        random.nextDouble(-spread, spread));
            }
            List<Actor> all = world.all(Actor.class);
            List<Ball> balls = world.all(Ball.class);
            for (int move = 0; move < 1000; move++) {
                Ball ball = balls.get(random.nextInt(balls.size()));
                List<Box> others = all.stream()
                        .filter(actor -> actor != ball)
                        .map(MovePropertyTest::box)
                        .toList();
                double dx = random.nextInt(-24, 25) / 4.0;
                double dy = random.nextInt(-24, 25) / 4.0;
                List<Integer> expected = new ArrayList<>();
                new Reference(box(ball), others, (box, side) -> {
                            expected.add(box.id());
                            return Answer.CONTINUE;
                        })
                        .move(dx, dy);
                met.clear();

                ball.move(dx, dy);

                assertThat(met).as("seed %d, move %d", seed, move).isEqualTo(expected);
                contactsSeen += met.size();
            }
        }
        assertThat(contactsSeen).isGreaterThan(1000);
    }

    @Test
    void aMoveIsRoundedToTheNearestUnitAndHalvesToTheEvenOne() {
        RandomGenerator random = SeededRandom.of(1);
        Ball ball = new World(WIDTH, HEIGHT, 0).add(new Ball());
        for (int i = 0; i < 2000; i++) {
            double dx = i < 2 ? 1e6 - 2e6 * i : random.nextDouble(-1e6, 1e6);
            double dy = random.nextInt(-99, 100) / 131_072.0;
            ball.place(0, 0);
            ball.move(dx, dy);
            assertThat(new double[] {ball.x() * 65_536, ball.y() * 65_536})
                    .containsExactly(Math.rint(dx * 65_536) + 0, Math.rint(dy * 65_536) + 0);
        }
    }

    @Test
    void aMoverFindsKindsThatStandStill() {
        RandomGenerator random = SeededRandom.of(1);
        World world = new World(2000, 5000, 0);
        List<Actor> met = new ArrayList<>();
        world.onTouch(Ball.class, Block.class, (ball, block) -> met.add(block));
        Ball ball = world.add(new Ball());
        for (int i = 0; i < 600; i++) {
            world.removeAll(Block.class);
            Block block = new Block(random.nextInt(1, 40), random.nextInt(1, 40));
            world.add(block, random.nextDouble(-2000, 2000), random.nextDouble(-5000, 5000));
            ball.setSize(random.nextInt(1, 60), random.nextInt(1, 60));
            ball.place(block.x() + random.nextInt(-60, 40), block.y() + random.nextInt(-60, 40));
            met.clear();
            ball.move(0, 0);
            assertThat(met.contains(block))
                    .as("round %d", i)
                    .isEqualTo(box(ball).overlaps(box(block)));
        }
    }

    @Test
    void noMoverEntersASolidAtAnySpeed() {
        for (long seed = 0; seed < 60; seed++) {
            Scene scene = new Scene(seed);
            scene.world.solid(Actor.class, Actor.class);
            for (int move = 0; move < 100; move++) {
                Actor mover = scene.pick();
                List<Box> clear = new ArrayList<>(scene.boxesBut(mover));
                if (clear.stream().anyMatch(box(mover)::overlaps)) {
                    continue;
                }
                int speed = 1 << scene.random.nextInt(10);
                if (move % 2 == 0) {
                    mover.move(scene.number(speed), scene.number(speed));
                } else {
                    mover.moveAlong(scene.number(150), scene.number(150), scene.number(150), scene.number(150));
                }
                assertThat(clear.stream().filter(box(mover)::overlaps).toList())
                        .as("seed %d, move %d", seed, move)
                        .isEmpty();
            }
        }
    }

    @Test
    void noMoverPassesAOnePixelFenceWhoseTilesMeetOnlyAtTheirCorners() {
        for (long seed = 0; seed < 20; seed++) {
            RandomGenerator random = SeededRandom.of(seed);
            World world = new World(64, 64, 0);
            world.solid(Ball.class, Walls.class);
            world.add(new Walls(41, 41, 1, (c, r) -> Math.abs(c - 20) + Math.abs(r - 20) == 20));
            Ball ball = world.add(new Ball(1 + (int) seed % 3, 1 + (int) seed % 2), 20, 20);
            for (int move = 0; move < 500; move++) {
                int speed = 1 << random.nextInt(20);
                if (seed % 4 == 0) {
                    ball.move(random.nextInt(-1, 2) * speed, random.nextInt(-1, 2) * speed);
                } else {
                    ball.moveAtAngle(random.nextDouble(360), speed);
                }
                assertThat(Math.abs(ball.x() - 20) + Math.abs(ball.y() - 20))
                        .as("seed %d, move %d", seed, move)
                        .isLessThan(20);
            }
        }
    }
}
