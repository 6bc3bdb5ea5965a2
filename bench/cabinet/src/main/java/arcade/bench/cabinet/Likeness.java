package arcade.bench.cabinet;

import arcade.api.Header;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;

/** Recognises a game's picture when it comes on the screen, by spots in which it differs from what is there now. */
final class Likeness {
    private static final int SPOTS = 200;

    private record Spot(int x, int y, int rgb) {}

    private final Screen screen;
    private final List<Spot> spots = new ArrayList<>();

    /** Returns the picture that {@code arcade run} ends on. */
    static BufferedImage shot(Player player, String game, long frames, long seed) throws IOException {
        Path file = player.home.data().resolve("shot.png");
        player.start("run", game, "--frames", frames, "--seed", seed, "--screenshot", file)
                .finish();
        return ImageIO.read(file.toFile());
    }

    Likeness(Screen screen, BufferedImage picture) {
        this.screen = screen;
        // At one and a half times the size, every other pixel covers one of the screen's wholly.
        int scale = Header.DEFAULT_WIDTH / picture.getWidth();
        int top = (screen.height - Header.DEFAULT_HEIGHT * 3 / 2) / 2;
        for (int y = 0; y < Header.DEFAULT_HEIGHT; y += 2) {
            for (int x = 0; x < Header.DEFAULT_WIDTH; x += 2) {
                Spot spot = new Spot(x * 3 / 2, top + y * 3 / 2, picture.getRGB(x / scale, y / scale) & 0xFFFFFF);
                if (spot.rgb() != 0 && !isShown(spot)) {
                    spots.add(spot);
                }
            }
        }
        Collections.shuffle(spots, new Random(1));
        spots.subList(SPOTS, spots.size()).clear();
    }

    private boolean isShown(Spot spot) {
        return screen.rgb(spot.x(), spot.y()) == spot.rgb();
    }

    double await() {
        return Clock.when(
                "the game's picture", () -> spots.stream().filter(this::isShown).count() > SPOTS / 2);
    }
}
