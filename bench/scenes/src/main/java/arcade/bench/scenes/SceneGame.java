package arcade.bench.scenes;

import arcade.api.ArcadeModule;
import arcade.api.Bitmap;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A {@link World} as an ordinary game, which makes all its drawables anew in each step. B takes the next {@link Mover}. */
public abstract class SceneGame implements Plugin, GameModule {
    /** The maze. */
    public static final class Maze extends SceneGame {
        public Maze() {
            super(World.MAZE);
        }
    }

    /** A thousand sprites. */
    public static final class Sprites extends SceneGame {
        public Sprites() {
            super(World.SPRITES);
        }
    }

    /** Ten thousand sprites. */
    public static final class ManySprites extends SceneGame {
        public ManySprites() {
            super(World.MANY_SPRITES);
        }
    }

    /** A bitmap as large as the default screen, in which every pixel changes in every step. */
    public static final class Pattern extends SceneGame {
        private final Pixels pixels = Pixels.of(
                Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, new int[Header.DEFAULT_WIDTH * Header.DEFAULT_HEIGHT]);
        private int step;

        public Pattern() {
            super(World.BITMAP);
        }

        @Override
        public List<Drawable> getDrawables() {
            step++;
            for (int y = 0; y < pixels.height(); y++) {
                fillRow(pixels.argb(), y * pixels.width(), pixels.width(), y, step);
            }
            List<Drawable> all = super.getDrawables();
            all.add(0, Bitmap.of(0, 0, pixels));
            return all;
        }

        private static void fillRow(int[] argb, int start, int width, int y, int step) {
            for (int x = 0; x < width; x++) {
                argb[start + x] = 0xFF000000 | (((x ^ y) + step) * 0x030507);
            }
        }
    }

    private final String name;
    private final List<Sprite> balls = frames("ball", Atlas.SPRITES);
    private final List<Sprite> tiles = frames("tile", Atlas.WALL + 1);
    private World world;
    private Mover mover = Mover.SPRITES;

    SceneGame(String name) {
        this.name = name;
        world = World.named(name);
    }

    private static List<Sprite> frames(String path, int count) {
        List<Sprite> frames = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            frames.add(Sprite.of(path, 0, 0).withFrame(i));
        }
        return frames;
    }

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, name, name).withScreen(world.width, world.height);
    }

    @Override
    public ArcadeModule getModule() {
        return this;
    }

    @Override
    public List<Resource> getResources() {
        return List.of(sheet("ball", 0, Atlas.SPRITE), sheet("tile", Atlas.TILES_TOP, Atlas.TILE));
    }

    private static Resource sheet(String path, int top, int side) {
        int[] row = Arrays.copyOfRange(Atlas.argb(), top * Atlas.WIDTH, (top + side) * Atlas.WIDTH);
        return Resource.picture(path, Pixels.of(Atlas.WIDTH, side, row)).withFrameSize(side, side);
    }

    @Override
    public void restart() {
        mover = Mover.SPRITES;
        world = World.named(name);
    }

    @Override
    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) {
            world.press();
        } else if (event.pressed(Button.B)) {
            mover = List.of(Mover.values()).get(world.press() % Mover.values().length);
        }
    }

    @Override
    public void addTicks(long micros) {
        world.step();
    }

    @Override
    public List<Drawable> getDrawables() {
        List<Drawable> all = new ArrayList<>(world.x.length + 4);
        if (world.tiles.length > 0) {
            all.add(TileMap.of(World.TILES_LEFT, World.TILES_TOP, World.COLUMNS, tiles, world.tiles)
                    .withTileSize(Atlas.TILE, Atlas.TILE));
        }
        for (int i = 0; i < world.x.length; i++) {
            all.add(mover.draw(balls.get(i % Atlas.SPRITES), world.x[i], world.y[i]));
        }
        all.add(Text.of(world.text(), World.TEXT_LEFT, 0, Color.WHITE));
        for (int square = 0; square < 2; square++) {
            all.add(Rect.of(square * Beacon.SIDE, 0, Beacon.SIDE, Beacon.SIDE, Color.rgb(world.beacon(square))));
        }
        return all;
    }
}
