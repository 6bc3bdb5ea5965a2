package arcade.core.cli;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.host.Host;
import arcade.core.serve.ServerCode;
import arcade.core.store.Profile;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Prints the code of `arcade serve`, or one with which a new device reaches a player's profile.")
final class CodeCommand implements Callable<Integer> {
    @Option(names = "--new", description = "Replaces the server's code. Those who are connected stay.")
    boolean replace;

    @Option(names = "--link", paramLabel = "NAME", description = "Makes a link code for this player, which works once.")
    @Nullable
    String player;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        if (player == null) {
            System.out.println(replace ? ServerCode.replace(Home.ofUser()) : new ServerCode(Home.ofUser()).get());
            return 0;
        } else if (replace) {
            throw new Failure("give either --new or --link");
        }
        try (Host host = common.host()) {
            Profile profile = Background.await(host.accounts().named(player))
                    .orElseThrow(() -> new Failure("no player is called \"" + player + "\""));
            System.out.println(Background.await(host.accounts().newLinkCode(profile)));
        }
        return 0;
    }
}
