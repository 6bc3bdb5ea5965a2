package arcade.core.cli;

import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.local.LocalCabinet;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Permissions;
import arcade.core.session.Session;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import arcade.runtime.step.ModeChoice;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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

    @Option(names = "--display", paramLabel = "ID", description = "The display to open, such as sdl, terminal or web.")
    @Nullable
    String display;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "This machine's address or name, for a display that listens and for Invite.")
    @Nullable
    String listen;

    @Option(names = "--player", paramLabel = "NAME", description = "The name to play under, this time.")
    @Nullable
    String player;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of every run. Such runs are not ranked.")
    @Nullable
    Long seed;

    @Option(names = "--kiosk", description = "Runs a public cabinet. Ctrl-Alt-Q ends it.")
    boolean kiosk;

    @Mixin
    ModeOptions modes = new ModeOptions();

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() {
        OptionalLong fixedSeed = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        Optional<String> name = Optional.ofNullable(player).map(Settings::playerName);
        Session.Options options = kiosk
                ? new Session.Options(Optional.of(Profile.guest(name.orElse("GUEST"))), Permissions.KIOSK, fixedSeed)
                : new Session.Options(name.map(Profile::named), Permissions.OWNER, fixedSeed);
        try (Host host = common.host(game)) {
            InstalledPlugin chosen = game == null ? null : Common.game(host, game);
            Consumer<Session> opening = chosen == null ? Session::launch : session -> session.play(chosen);
            if (modes.isGiven()) {
                if (chosen == null) {
                    throw new Failure("--mode and --players need a game: arcade play GAME --mode ID");
                }
                ModeChoice choice = modes.choose(chosen.header());
                opening = session -> session.play(chosen, choice);
            }
            LocalCabinet.run(host, Common.display(host, display), Optional.ofNullable(listen), options, opening);
        }
        return 0;
    }
}
