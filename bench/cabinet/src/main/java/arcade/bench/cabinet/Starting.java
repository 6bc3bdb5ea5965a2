package arcade.bench.cabinet;

import arcade.bench.Samples;
import arcade.bench.scenes.World;
import arcade.core.process.InstalledPlugin;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The waits for a first frame: of the menu, of a game, and of another display. */
final class Starting {
    private static final int LAUNCHES = 9;
    private static final double GLANCE = 1000;
    private static final double DOUBLE_PRESS = 50;

    private Starting() {}

    static void launch(Rig rig) throws IOException {
        Player player = rig.player();
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (int i = 0; i < LAUNCHES; i++) {
            ours.add(firstFrame(rig.screen, player.arcade()));
            theirs.add(firstFrame(rig.screen, rig.peers.pacedGdx()));
        }
        rig.report.cost("Launch to the menu's first frame", "ms", ours.median(), "libGDX", theirs.median(), 1);
    }

    static double firstFrame(Screen screen, ProcessBuilder command) throws IOException {
        try (Program program = new Program(command)) {
            return program.awaitPicture(screen);
        } finally {
            screen.awaitBlank();
        }
    }

    static void choose(Rig rig) throws IOException {
        Player player = rig.player();
        List<InstalledPlugin> games = player.plugins().games();
        List<BufferedImage> pictures = new ArrayList<>();
        for (InstalledPlugin game : games) {
            pictures.add(Likeness.shot(player, game.id(), 1, 1));
        }
        Samples fromMenu = new Samples();
        Samples fromGame = new Samples();
        for (int i = 0; i < games.size(); i++) {
            player.forgetRuns();
            player.select(games.get(i).id());
            try (Program cabinet = player.start("play", "--seed", 1, "--player", Player.NAME)) {
                cabinet.awaitPicture(rig.screen);
                int next = (i + 1) % games.size();
                fromMenu.add(untilShown(rig.screen, "Return", games.get(i), pictures.get(i)));
                fromGame.add(untilShown(rig.screen, "F3", games.get(next), pictures.get(next)));
            }
            rig.screen.awaitBlank();
        }
        rig.report.atMost(
                "Choosing a game in the menu to its first frame, slowest game", "ms", fromMenu.percentile(100), 150);
        rig.report.atMost(
                "The next game by its hotkey to its first frame, slowest game", "ms", fromGame.percentile(100), 150);
    }

    /** A start card is passed as quickly as anybody could, so that it does not hide the game's loading. */
    private static double untilShown(Screen screen, String key, InstalledPlugin game, BufferedImage picture) {
        Clock.pass(GLANCE);
        Likeness likeness = new Likeness(screen, picture);
        double pressed = screen.tap(key);
        if (!game.header().modes().isEmpty()) {
            Clock.pass(DOUBLE_PRESS);
            screen.tap("Return");
        }
        return likeness.await() - pressed;
    }

    static void switchDisplay(Rig rig) throws IOException {
        Player player = rig.scenePlayer();
        Samples first = new Samples();
        Samples later = new Samples();
        Samples back = new Samples();
        for (int launch = 0; launch < 3; launch++) {
            try (Terminal terminal =
                    new Terminal(player.arcade("play", World.MAZE, "--display", "terminal"), 80, 24, Map.of())) {
                terminal.expect("SCORE");
                terminal.await();
                Clock.pass(GLANCE);
                for (int opening = 0; opening < 3; opening++) {
                    double pressed = terminal.type(Terminal.F2);
                    (opening == 0 ? first : later).add(rig.screen.awaitPicture() - pressed);
                    Clock.pass(GLANCE / 3);
                    terminal.expect("SCORE");
                    pressed = rig.screen.tap("F2");
                    back.add(terminal.await() - pressed);
                    rig.screen.awaitBlank();
                    Clock.pass(GLANCE / 3);
                }
            }
        }
        rig.report.atMost("Switching to the window, its first opening", "ms", first.median(), 300);
        rig.report.atMost("Switching to the window again", "ms", later.median(), 150);
        rig.report.atMost("Switching to the terminal", "ms", back.median(), 150);
    }
}
