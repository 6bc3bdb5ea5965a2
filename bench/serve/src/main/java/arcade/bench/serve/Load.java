package arcade.bench.serve;

import arcade.api.Key;
import arcade.bench.Samples;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** Players who press keys at random, four a second each, and play again at game over. It counts the frames that they get in play. */
final class Load {
    private static final int TICKS_A_SECOND = 4;
    /** The end of a run and the start of the next have still pictures, and so do not count. */
    private static final int TICKS_AROUND_AN_END = 2 * TICKS_A_SECOND;

    private static final List<Key> KEYS = List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.SPACE);

    private record Tick(long frames, long nanos, boolean over) {}

    private final List<? extends Client> players;
    private final Map<Client, List<Tick>> ticks = new HashMap<>();
    private final Random random = new Random(1);

    Load(List<? extends Client> players) {
        this.players = players;
    }

    void run(int seconds) {
        for (int i = 0; i < seconds * TICKS_A_SECOND; i++) {
            tick(player -> player.shows("again"));
        }
    }

    /** Gives each player one turn. One whose run is over by this test starts another. */
    void tick(Predicate<Client> isOver) {
        long began = System.nanoTime();
        for (int i = 0; i < players.size(); i++) {
            Client player = players.get(i);
            boolean over = isOver.test(player);
            ticks.computeIfAbsent(player, first -> new ArrayList<>())
                    .add(new Tick(player.frames(), System.nanoTime(), over));
            player.tap(over ? Key.F5 : KEYS.get(random.nextInt(KEYS.size())));
            Wait.millis(1000L * (i + 1) / TICKS_A_SECOND / players.size() - (System.nanoTime() - began) / 1_000_000);
        }
    }

    /** Returns each player's frames a second. */
    Samples rates() {
        Samples rates = new Samples();
        for (List<Tick> own : ticks.values()) {
            double frames = 0;
            double nanos = 0;
            for (int i = 1; i < own.size(); i++) {
                if (own
                        .subList(Math.max(0, i - TICKS_AROUND_AN_END), Math.min(own.size(), i + TICKS_AROUND_AN_END))
                        .stream()
                        .noneMatch(Tick::over)) {
                    frames += (double) (own.get(i).frames() - own.get(i - 1).frames());
                    nanos += (double) (own.get(i).nanos() - own.get(i - 1).nanos());
                }
            }
            rates.add(nanos == 0 ? 0 : 1e9 * frames / nanos);
        }
        return rates;
    }
}
