package arcade.runtime.render;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Bitmap;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Letter;
import arcade.runtime.assets.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Seeded drawables and the assets that they name. */
final class RandomArt {
    static final int WIDTH = 150;
    static final int HEIGHT = 90;
    private static final int[] EXTREMES = {
        Integer.MIN_VALUE,
        Integer.MIN_VALUE + 1,
        -1 << 30,
        -5000,
        5000,
        1 << 30,
        Integer.MAX_VALUE - 1,
        Integer.MAX_VALUE
    };

    final Random random;
    final Assets assets = new Assets();
    private final boolean absurd;

    RandomArt(long seed, boolean absurd) {
        this.random = new Random(seed * 7919);
        this.absurd = absurd;
        for (int i = 0; i < 4; i++) {
            replacePicture(i);
        }
        replaceLetter();
    }

    /** Picture 0 is opaque, 1 has holes, 2 has soft spots too, and 3 is all translucent. */
    void replacePicture(int kind) {
        int width = 1 + random.nextInt(random.nextInt(5) == 0 ? 70 : 18);
        int height = 1 + random.nextInt(18);
        int margin = random.nextInt(3);
        int spacing = random.nextInt(3);
        int across = margin + 3 * width + 2 * spacing;
        int down = margin + 2 * height + spacing;
        int[] pixels = new int[across * down];
        for (int i = 0; i < pixels.length; i++) {
            int odd = kind == 1 || random.nextBoolean() ? 0 : random.nextInt(256);
            int alpha = kind == 3 ? random.nextInt(256) : kind > 0 && random.nextInt(4) == 0 ? odd : 255;
            pixels[i] = alpha << 24 | random.nextInt(1 << 24);
        }
        assets.put(
                AssetKey.picture("p" + kind),
                new Picture(Pixels.of(across, down, pixels), width, height, margin, spacing));
    }

    void replaceLetter() {
        int[] pixels = random.ints(9 * 14).map(alpha -> alpha | 0xFFFFFF).toArray();
        assets.put(
                AssetKey.letter("font", 12, 'a' + random.nextInt(3)),
                new Letter(Pixels.of(9, 14, pixels), random.nextInt(-3, 3), random.nextInt(-3, 3), random.nextInt(12)));
    }

    Scene scene(List<Drawable> drawables) {
        return new Scene(WIDTH, HEIGHT, drawables, assets);
    }

    private int number(int from, int to) {
        return absurd && random.nextInt(4) == 0 ? EXTREMES[random.nextInt(EXTREMES.length)] : random.nextInt(from, to);
    }

    int x() {
        return number(-20, WIDTH + 10);
    }

    int y() {
        return number(-20, HEIGHT + 10);
    }

    Color color() {
        return random.nextBoolean() ? Color.rgb(random.nextInt()) : Color.argb(random.nextInt());
    }

    private int outline() {
        return random.nextBoolean() ? 0 : Box.clamp(number(1, 9), 0, Pixels.MAX_SIDE);
    }

    private double scale() {
        return absurd && random.nextBoolean()
                ? new double[] {0, 1e-9, 0.06, 4096}[random.nextInt(4)]
                : random.nextInt(1, 13) / 4.0;
    }

    Drawable shape() {
        return switch (random.nextInt(4)) {
            case 0 -> Rect.of(x(), y(), number(0, 70), number(0, 50), color()).withOutline(outline());
            case 1 -> Circle.of(x(), y(), number(0, 60), color()).withOutline(outline());
            case 2 -> {
                int x = x();
                int y = y();
                yield Line.of(x, y, random.nextInt(5) == 0 ? x : x(), random.nextInt(5) == 0 ? y : y(), color())
                        .withThickness(Math.max(1, outline()));
            }
            default -> {
                int[] points = new int[2 * random.nextInt(3, 7)];
                Arrays.setAll(points, i -> i % 2 == 0 ? x() : y());
                yield Polygon.of(color(), points).withOutline(outline());
            }
        };
    }

    Sprite sprite() {
        Sprite sprite = Sprite.of("p" + random.nextInt(4), x(), y())
                .withFrame(number(-3, 9))
                .withFlip(random.nextInt(4) == 0, random.nextInt(4) == 0);
        sprite = random.nextInt(3) == 0 ? sprite.withScale(scale(), scale()) : sprite;
        sprite = random.nextInt(3) == 0 ? sprite.withTint(color()) : sprite;
        sprite = random.nextInt(4) == 0 ? sprite.withAdditiveBlending() : sprite;
        if (random.nextInt(4) == 0) {
            sprite = sprite.withSource(Area.of(random.nextInt(9), random.nextInt(9), number(0, 30), number(0, 30)));
        }
        if (random.nextInt(3) == 0) {
            sprite = sprite.withPivot(Box.clamp(number(-9, 30), -4096, 4096), Box.clamp(number(-9, 30), -4096, 4096));
        }
        double degrees = random.nextBoolean() ? 90 * random.nextInt(4) : 360 * random.nextDouble();
        return random.nextInt(3) == 0 ? sprite.withRotation(degrees) : sprite;
    }

    TileMap tileMap() {
        List<Sprite> tiles = List.of(sprite().at(0, 0), sprite().at(0, 0), sprite().at(number(-4, 5), number(-4, 5)));
        return TileMap.of(x(), y(), 7, tiles, random.ints(7 * 5, -1, 3).toArray())
                .withTileSize(random.nextInt(1, 20), random.nextInt(1, 20));
    }

    Text text() {
        StringBuilder characters = new StringBuilder();
        random.ints(random.nextInt(9), 0, 12).forEach(i -> characters.append("abcW \né\u0301╬漢\t\uD83D".charAt(i)));
        Text text = Text.of(characters.toString(), x(), y(), color())
                .withAlign(List.of(Align.values()).get(random.nextInt(3)))
                .withScale(Box.clamp(number(-1, 4), 1, 64));
        return random.nextInt(3) == 0 ? text.withFont("font", 12) : random.nextBoolean() ? text.withSmallFont() : text;
    }

    Bitmap bitmap() {
        Pixels pixels = assets.picture("p" + random.nextInt(4)).pixels();
        return Bitmap.of(x(), y(), pixels).withScale(Box.clamp(number(-1, 4), 1, Pixels.MAX_SIDE));
    }

    Drawable any() {
        return switch (random.nextInt(11)) {
            case 10 -> bitmap();
            case 0, 1, 2 -> shape();
            case 3, 4, 5 -> sprite();
            case 6 -> Sprite.of("missing", x(), y());
            case 7 -> tileMap();
            case 8 -> text();
            default -> {
                Group group = Group.of(some(random.nextInt(5))).withOffset(number(-20, 20), number(-20, 20));
                yield random.nextBoolean() ? group : group.withClip(Area.of(x(), y(), number(0, 99), number(0, 99)));
            }
        };
    }

    List<Drawable> some(int count) {
        List<Drawable> drawables = new ArrayList<>();
        while (drawables.size() < count) {
            drawables.add(any());
        }
        return drawables;
    }

    /** Returns the list with one small edit, perhaps inside a group or a tile map. */
    List<Drawable> edit(List<Drawable> drawables) {
        List<Drawable> edited = new ArrayList<>(drawables);
        if (edited.isEmpty()) {
            return some(1);
        }
        int index = random.nextInt(edited.size());
        switch (random.nextInt(7)) {
            case 0 -> edited.remove(index);
            case 1 -> edited.add(index, random.nextBoolean() ? any() : edited.get(0));
            case 2 -> edited.add(random.nextInt(edited.size()), edited.remove(index));
            default -> edited.set(index, edit(edited.get(index)));
        }
        return edited;
    }

    private Drawable edit(Drawable drawable) {
        if (drawable instanceof Group group) {
            Group edited = Group.of(edit(group.children())).withOffset(group.x() + random.nextInt(4) / 3, group.y());
            return group.clip().map(edited::withClip).orElse(edited);
        }
        if (drawable instanceof TileMap map) {
            int[] cells = new int[map.columns() * map.rows()];
            Arrays.setAll(cells, i -> map.cell(i % map.columns(), i / map.columns()));
            cells[random.nextInt(cells.length)] = random.nextInt(-1, 3);
            List<Sprite> tiles = new ArrayList<>(map.tiles());
            tiles.set(0, tiles.get(0).withFrame(random.nextInt(4) / 3));
            return TileMap.of(map.x(), map.y(), map.columns(), tiles, cells)
                    .withTileSize(map.tileWidth(), map.tileHeight());
        }
        return drawable instanceof Sprite sprite ? sprite.withFrame(random.nextInt(6)) : any();
    }
}
