package arcade.core.cli;

import arcade.core.loop.Session;
import arcade.core.pages.Cabinet;
import arcade.core.pages.Options;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Opens the menu, or goes straight into a new run of a game.")
final class PlayCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game's id, or the path of its JAR.")
    @Nullable
    String game;

    @Option(names = "--display", paramLabel = "ID", description = "The display to open, such as sdl or terminal.")
    @Nullable
    String display;

    @Option(names = "--player", paramLabel = "NAME", description = "The name to play under, this time.")
    @Nullable
    String player;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of every run. Such runs are not ranked.")
    @Nullable
    Long seed;

    @Option(names = "--kiosk", description = "Runs a public cabinet. Ctrl-Alt-Q ends it.")
    boolean kiosk;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() {
        OptionalLong fixedSeed = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        Options options = new Options(Optional.ofNullable(display), Optional.ofNullable(player), fixedSeed, kiosk);
        if (game == null) {
            Session.run(common.setup(), options, Cabinet::toMenu);
        } else {
            Common.Chosen chosen = common.choose(game);
            Session.run(chosen.setup(), options, cabinet -> cabinet.play(chosen.game()));
        }
        return 0;
    }
}
