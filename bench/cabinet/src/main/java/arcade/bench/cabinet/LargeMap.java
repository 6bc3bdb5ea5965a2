package arcade.bench.cabinet;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/**
 * A Tiled map of 1,000×200 cells with four tile layers and 5,000 objects, beside one of a tenth the width. Half of the
 * objects are scenery and half become actors. The game reads the map for its resources and again for the run, as the
 * manual says, and scrolls over it.
 */
final class LargeMap {
    private static final int ROWS = 200;
    private static final int TILE = 16;
    private static final int TILES_A_SIDE = 16;
    private static final int OBJECTS_A_COLUMN = 5;
    private static final int STEPS = 3_600;

    /** The share of each layer's cells that have a tile. */
    private static final double[] FILLED = {1, 0.5, 0.3, 0.05};

    private static final String GAME = """
            import arcade.api.*;
            import arcade.kit.*;
            import arcade.kit.formats.*;
            import java.util.List;

            public class Scroller extends Game {
                private TiledMap map;
                private Camera camera;

                static class Coin extends Actor {
                    final MapObject object;
                    Coin(MapObject object) { super(16, 16); this.object = object; }
                    protected void draw(Canvas canvas) { canvas.add(object.sprite(world().steps())); }
                }

                static class Scout extends Actor {
                    double dx = 4;
                    double dy = 1;
                    Scout() { super(16, 16); }
                    protected void run() {
                        move(dx, dy);
                        dx = x() < 0 || x() > world().width() ? -dx : dx;
                        dy = y() < 0 || y() > world().height() ? -dy : dy;
                    }
                }

                public Header getHeader() { return Header.game(MAGIC, "scroller", "Scroller"); }

                protected List<Resource> resources() { return TiledMap.read(Scroller.class, "map.tmx").resources(); }

                protected void start() {
                    map = TiledMap.read(Scroller.class, "map.tmx");
                    World world = newWorld(map.width(), map.height());
                    world.add(map.layer("tiles 3").walls(tile -> true));
                    for (MapObject object : map.objects()) {
                        if (object.type().equals("coin")) {
                            world.add(new Coin(object), object.x(), object.y());
                        }
                    }
                    world.onTouch(Scout.class, Walls.class, (scout, walls) -> addScore(1));
                    world.onTouch(Scout.class, Coin.class, (scout, coin) -> coin.remove());
                    camera = world.newCamera(Area.of(0, 0, 640, 384));
                    camera.follow(world.add(new Scout(), 320, 192));
                }

                protected void draw(Canvas canvas) {
                    map.draw(canvas, camera, steps(), "objects", scene -> world().drawNear(scene, camera.view(), 16));
                }
            }
            """;

    private LargeMap() {}

    static void measure(Rig rig) throws IOException {
        Player player = rig.player();
        for (int columns : new int[] {100, 1_000}) {
            for (String encoding : List.of("CSV", "zlib")) {
                String of = String.format(Locale.ROOT, " of a %,d×%d map as %s", columns, ROWS, encoding);
                Path project = project(rig.newFolder(), columns, encoding);
                Path jar = rig.newFolder().resolve("scroller.jar");
                rig.report.note(
                        "`build`" + of,
                        "ms",
                        player.start("build", project, "--out", jar).finish());
                double first = player.time("run", jar, "--frames", 1);
                rig.report.note("`run --frames 1`" + of, "ms", first);
                double all = player.start("run", jar, "--frames", 1 + STEPS).finish();
                rig.report.note("Each further step" + of, "ms", (all - first) / STEPS);
            }
        }
    }

    private static Path project(Path folder, int columns, String encoding) throws IOException {
        Random random = new Random(1);
        BufferedImage tiles = new BufferedImage(TILES_A_SIDE * TILE, TILES_A_SIDE * TILE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < tiles.getHeight(); y++) {
            for (int x = 0; x < tiles.getWidth(); x++) {
                tiles.setRGB(x, y, x << 16 | y << 8);
            }
        }
        ImageIO.write(tiles, "png", folder.resolve("tiles.png").toFile());
        StringBuilder map = new StringBuilder("""
                <map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
                <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
                """.formatted(columns, ROWS));
        for (int layer = 0; layer < FILLED.length; layer++) {
            int[] gids = new int[columns * ROWS];
            for (int i = 0; i < gids.length; i++) {
                gids[i] = random.nextDouble() < FILLED[layer] ? gid(random) : 0;
            }
            map.append("<layer name=\"tiles %d\" width=\"%d\" height=\"%d\">%s</layer>\n"
                    .formatted(layer, columns, ROWS, encoding.equals("CSV") ? csv(gids) : zlib(gids)));
        }
        map.append("<objectgroup name=\"objects\">\n");
        for (int id = 1; id <= OBJECTS_A_COLUMN * columns; id++) {
            map.append("<object id=\"%d\" type=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"16\" height=\"16\"/>\n"
                    .formatted(
                            id,
                            id % 2 == 0 ? "coin" : "",
                            gid(random),
                            random.nextInt(columns * TILE),
                            random.nextInt(ROWS * TILE)));
        }
        Files.writeString(folder.resolve("map.tmx"), map.append("</objectgroup>\n</map>\n"));
        Files.writeString(folder.resolve("Scroller.java"), GAME);
        return folder;
    }

    private static int gid(Random random) {
        return 1 + random.nextInt(TILES_A_SIDE * TILES_A_SIDE);
    }

    private static String csv(int[] gids) {
        return Arrays.stream(gids)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(",", "<data encoding=\"csv\">", "</data>"));
    }

    private static String zlib(int[] gids) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(packed))) {
            for (int gid : gids) {
                out.writeInt(Integer.reverseBytes(gid));
            }
        }
        return "<data encoding=\"base64\" compression=\"zlib\">"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data>";
    }
}
