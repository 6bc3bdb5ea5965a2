package arcade.bench.terminal;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A scene on the default screen, in which everything moves at a game's pace. */
enum Workload {
    MAZE("Maze", 40, 5, 0),
    SPRITES("200 sprites", 0, 200, 0),
    SCROLL("Scrolling", 400, 5, 4);

    static final int WIDTH = 640;
    static final int HEIGHT = 384;

    private static final int TILE = 16;
    private static final int ROWS = 23;
    private static final List<Color> COLOURS = List.of(Color.YELLOW, Color.RED, Color.PINK, Color.CYAN, Color.ORANGE);

    final String title;
    private final int mapColumns;
    private final int sprites;
    private final int pixelsPerStep;

    Workload(String title, int mapColumns, int sprites, int pixelsPerStep) {
        this.title = title;
        this.mapColumns = mapColumns;
        this.sprites = sprites;
        this.pixelsPerStep = pixelsPerStep;
    }

    List<Scene> scenes(int count) {
        Assets assets = art();
        List<Drawable> map = mapColumns == 0 ? List.of() : List.of(map());
        List<Scene> scenes = new ArrayList<>();
        for (int step = 0; step < count; step++) {
            List<Drawable> drawables = new ArrayList<>();
            drawables.add(Group.of(map).withOffset(-step * pixelsPerStep, TILE));
            Random random = new Random(2);
            for (int i = 0; i < sprites; i++) {
                int x = Math.floorMod(random.nextInt(WIDTH) + step * random.nextInt(-3, 4), WIDTH - TILE);
                int y = Math.floorMod(random.nextInt(HEIGHT) + step * random.nextInt(-3, 4), HEIGHT - 2 * TILE);
                drawables.add(Sprite.of("ball", x, TILE + y).withTint(COLOURS.get(i % COLOURS.size())));
            }
            drawables.add(Text.of("SCORE " + step / 8 * 10, 8, 0, Color.WHITE));
            scenes.add(new Scene(WIDTH, HEIGHT, drawables, assets));
        }
        return scenes;
    }

    private TileMap map() {
        int[] cells = new Random(1)
                .ints((long) mapColumns * ROWS, 0, 5)
                .map(n -> n < 2 ? 0 : 1)
                .toArray();
        return TileMap.of(0, 0, mapColumns, List.of(Sprite.of("wall", 0, 0), Sprite.of("pellet", 0, 0)), cells);
    }

    private static Assets art() {
        int[] wall = new int[TILE * TILE];
        int[] pellet = new int[wall.length];
        int[] ball = new int[wall.length];
        for (int i = 0; i < wall.length; i++) {
            int x = i % TILE;
            int y = i / TILE;
            double fromCentre = Math.hypot(x - 7.5, y - 7.5);
            wall[i] = (x < 2 || y < 2 ? Color.BLUE : Color.INDIGO).argb();
            pellet[i] = fromCentre < 2 ? Color.CREAM.argb() : 0;
            ball[i] = fromCentre < 8 ? (x + y > 18 ? Color.GRAY : Color.WHITE).argb() : 0;
        }
        Assets assets = new Assets();
        assets.put(AssetKey.picture("wall"), Picture.of(Pixels.of(TILE, TILE, wall)));
        assets.put(AssetKey.picture("pellet"), Picture.of(Pixels.of(TILE, TILE, pellet)));
        assets.put(AssetKey.picture("ball"), Picture.of(Pixels.of(TILE, TILE, ball)));
        return assets;
    }
}
