package arcade.core.run;

import arcade.api.Header;
import arcade.core.base.Clock;
import arcade.core.process.InstalledPlugin;
import arcade.core.store.Profile;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntSupplier;

/**
 * How new runs are played, from which follow their table and their start.
 *
 * @param seed the seed of every run, which then is not ranked
 * @param suspendable whether a run that is left can be continued, and its player is asked about conflicts
 * @param speed gives the percentage of the usual speed for each new run, which keeps it to its end
 * @param locals who has each seat that is played at the first seat's machine, as far as that is known
 */
public record RunOptions(
        OptionalLong seed, boolean suspendable, IntSupplier speed, Origin origin, List<Profile> locals) {
    public RunOptions from(Origin other) {
        return new RunOptions(seed, suspendable, speed, other, locals);
    }

    public RunOptions with(List<Profile> profiles) {
        return new RunOptions(seed, suspendable, speed, origin, profiles);
    }

    boolean isRace() {
        return origin instanceof Origin.Race;
    }

    ScoreTable table(Header game, ModeChoice choice, Clock clock) {
        ScoreTable table = ScoreTable.of(game, choice);
        return (origin instanceof Origin.Daily ? table.on(clock.today()) : table).atSpeed(speed.getAsInt());
    }

    /** Returns what a run in a table starts from, or nothing while its player has a conflict to resolve. */
    CompletableFuture<Optional<RunStart>> start(Store store, InstalledPlugin game, ScoreTable table, Profile player) {
        long chosen = seed.orElse(ThreadLocalRandom.current().nextLong());
        RunStart given = RunStart.fresh(chosen).with(table.choice());
        if (origin instanceof Origin.Race race) {
            given = race.rival().start();
        } else if (table.isDaily()) {
            given = Origin.Daily.start(table);
        } else if (game.installed()) {
            return store.start(table, player, chosen, suspendable);
        }
        return CompletableFuture.completedFuture(Optional.of(given));
    }
}
