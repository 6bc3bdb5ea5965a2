package arcade.games.snake;

import static arcade.kit.Game.SECOND;

import java.util.random.RandomGenerator;

/** The computer's snake in the last garden, which goes for the same apples. After a crash it comes back. */
final class Viper implements Feature {
    static final int INDEX = 1;
    static final int RETURN_STEPS = 5 * SECOND;

    private static final double PACE = 0.7;
    private static final int CLEARANCE = 8;

    private final Computer computer;

    Viper(RandomGenerator random) {
        computer = new Computer(Computer.Style.GREEDY, random);
    }

    @Override
    public void step(Garden garden) {
        Snake viper = garden.snakes().get(INDEX);
        if (viper.stepsSinceCrash() < RETURN_STEPS) {
            viper.setPace(PACE);
            computer.choose(garden, viper).ifPresent(viper::turn);
            return;
        }
        Snake fresh = garden.newSnake(INDEX);
        boolean clear = garden.snakes().get(0).head().distanceTo(fresh.head()) >= CLEARANCE;
        for (Snake.Segment segment : fresh.body()) {
            clear &= garden.isFree(segment.cell());
        }
        if (clear) {
            garden.snakes().set(INDEX, fresh);
            garden.report(new GameEvent(GameEvent.Kind.SPROUTED, fresh.head()));
        }
    }
}
