package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Resource;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The bricks' pictures: one bevelled slab, with each kind's colours and marks. */
final class BrickArt {
    private BrickArt() {}

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>();
        for (Brick brick : Brick.values()) {
            if (brick != Brick.NONE) {
                all.add(Resource.picture(path(brick), Art.shades(color(brick)), frames(brick)));
            }
        }
        return all;
    }

    private static String[] frames(Brick brick) {
        return switch (brick) {
            case SILVER, GOLD -> new String[] {marked(BrickRows.PLATE)};
            case GOLD_CHIPPED -> new String[] {marked(BrickRows.PLATE, BrickRows.CHIP)};
            case SILVER_CRACKED, GOLD_CRACKED -> new String[] {marked(BrickRows.CHIP, BrickRows.CRACK)};
            case STEEL -> new String[] {marked(BrickRows.GRILLE)};
            case BOMB ->
                new String[] {
                    marked(BrickRows.SPARK),
                    marked(BrickRows.SPARK.replace('y', 'r').replace('w', 'y'))
                };
            case GLASS -> new String[] {BrickRows.PANE};
            case GLASS_CRACKED ->
                new String[] {marked(BrickRows.PLATE.replace('-', '.'), BrickRows.CRACK.replace('n', 'w'))};
            case VINE -> new String[] {marked(BrickRows.LEAVES)};
            case ROOT -> new String[] {marked(BrickRows.BULB)};
            case LOCK -> new String[] {marked(BrickRows.PADLOCK)};
            case KEY -> new String[] {marked(BrickRows.KEY)};
            case TURRET -> new String[] {marked(BrickRows.CANNON)};
            case BUMPER -> rings(BrickRows.RING.replace('n', '#'), 'w', 'y');
            case PORTAL -> rings(BrickRows.RING, 'c', 'V');
            default -> new String[] {BrickRows.SLAB};
        };
    }

    private static String[] rings(String rows, char first, char second) {
        return new String[] {
            rows.replace('1', first).replace('2', second),
            rows.replace('1', second).replace('2', first)
        };
    }

    /** Says whether a brick has a second frame. */
    static boolean blinks(Brick brick) {
        return brick == Brick.BOMB || brick == Brick.BUMPER || brick == Brick.PORTAL;
    }

    private static String marked(String... marks) {
        char[] pixels = BrickRows.SLAB.toCharArray();
        for (String mark : marks) {
            for (int i = 0; i < mark.length(); i++) {
                pixels[i] = mark.charAt(i) == '.' ? pixels[i] : mark.charAt(i);
            }
        }
        return new String(pixels);
    }

    static Sprite sprite(Brick brick) {
        Color body = color(brick);
        Color shade = body.mix(Color.NIGHT, 0.6);
        Glyph glyph = switch (brick) {
            case SILVER -> Glyph.of("[==]", shade);
            case GOLD -> Glyph.of("[≡≡]", shade);
            case GOLD_CHIPPED -> Glyph.of("[==]", shade);
            case SILVER_CRACKED, GOLD_CRACKED -> Glyph.of("▒░▒▒", Color.NIGHT);
            case STEEL -> Glyph.of("╬╬╬╬", Color.GRAY);
            case BOMB -> Glyph.of(">**<", Color.YELLOW);
            case GLASS -> Glyph.of("[  ]", Color.SLATE);
            case GLASS_CRACKED -> Glyph.of("/ //", Color.WHITE);
            case VINE -> Glyph.of("~%~%", Color.LIME);
            case ROOT -> Glyph.of("\\()/", Color.CREAM);
            case LOCK -> Glyph.of("[??]", Color.YELLOW);
            case KEY -> Glyph.of("O─┬┐", Color.NIGHT);
            case TURRET -> Glyph.of("\\▼▼/", Color.WHITE);
            case BUMPER -> Glyph.of("(OO)", Color.WHITE);
            case PORTAL -> Glyph.of("(@@)", Color.CYAN);
            default -> Glyph.of("▁▁▁▕", shade);
        };
        return Sprite.of(path(brick), 0, 0).withGlyph(brick == Brick.GLASS ? glyph : glyph.withBackground(body));
    }

    static Color color(Brick brick) {
        return switch (brick) {
            case NONE -> Color.TRANSPARENT;
            case RED -> Color.RED;
            case ORANGE -> Color.ORANGE;
            case YELLOW -> Color.YELLOW;
            case GREEN -> Color.GREEN;
            case CYAN -> Color.CYAN;
            case BLUE -> Color.BLUE;
            case VIOLET -> Color.VIOLET;
            case PINK -> Color.PINK;
            case SILVER -> Color.SILVER;
            case SILVER_CRACKED -> Color.SILVER.mix(Color.GRAY, 0.7);
            case GOLD -> Color.GOLD;
            case GOLD_CHIPPED -> Color.GOLD.mix(Color.BROWN, 0.45);
            case GOLD_CRACKED -> Color.BROWN;
            case BOMB -> Color.MAROON;
            case GLASS, GLASS_CRACKED -> Color.TEAL;
            case VINE -> Color.FOREST;
            case ROOT -> Color.BROWN;
            case LOCK -> Color.INDIGO;
            case UNLOCKED -> Color.SKY;
            case KEY -> Color.CREAM;
            case TURRET -> Color.MAROON;
            case STEEL -> Color.SLATE;
            case BUMPER -> Color.MAGENTA;
            case PORTAL -> Color.PURPLE;
        };
    }

    private static String path(Brick brick) {
        return "brick/".concat(brick.name());
    }
}
