package arcade.games.claim;

import static arcade.api.Color.BLUE;
import static arcade.api.Color.BROWN;
import static arcade.api.Color.CREAM;
import static arcade.api.Color.CYAN;
import static arcade.api.Color.FOREST;
import static arcade.api.Color.GOLD;
import static arcade.api.Color.GRAY;
import static arcade.api.Color.GREEN;
import static arcade.api.Color.INDIGO;
import static arcade.api.Color.LIME;
import static arcade.api.Color.MAGENTA;
import static arcade.api.Color.MAROON;
import static arcade.api.Color.NAVY;
import static arcade.api.Color.ORANGE;
import static arcade.api.Color.PINK;
import static arcade.api.Color.PURPLE;
import static arcade.api.Color.RED;
import static arcade.api.Color.SILVER;
import static arcade.api.Color.SKY;
import static arcade.api.Color.SLATE;
import static arcade.api.Color.TEAL;
import static arcade.api.Color.VIOLET;
import static arcade.api.Color.WHITE;
import static arcade.api.Color.YELLOW;
import static arcade.games.claim.Brush.HEIGHT;
import static arcade.games.claim.Brush.WIDTH;

import arcade.api.Color;
import arcade.api.Resource;
import arcade.kit.geometry.Angles;

/** Paints the pictures that are uncovered. None is as dark as the tiles that cover it. */
final class Landscapes {
    private static final Color SAND = YELLOW.mix(CREAM, 0.5);

    private Landscapes() {}

    static Resource of(Picture picture) {
        Brush brush = new Brush(Picture.ALL.indexOf(picture));
        switch (picture) {
            case MEADOW -> meadow(brush);
            case LIGHTHOUSE -> lighthouse(brush);
            case DESERT -> desert(brush);
            case LAGOON -> lagoon(brush);
            case PEAKS -> peaks(brush);
            case AURORA -> aurora(brush);
            case FOREST -> forest(brush);
            case CITY -> city(brush);
            case VOLCANO -> volcano(brush);
            case PLANET -> planet(brush);
        }
        return brush.poster().named(picture.path());
    }

    private static void meadow(Brush brush) {
        brush.bands(0, 80, BLUE.mix(SKY, 0.5), SKY, SKY.mix(WHITE, 0.7)).sun(34, 22, 11, YELLOW);
        brush.cloud(84, 30, 4, WHITE).cloud(186, 20, 3, WHITE).cloud(22, 54, 2, WHITE);
        brush.hills(68, 7, 1.6, GREEN.mix(SKY, 0.45)).hills(80, 6, 1.1, GREEN);
        brush.cone(146, 48, 42, 6, 11, CREAM, CREAM.mix(BROWN, 0.3)).cone(146, 39, 9, 0, 8, RED, MAROON);
        brush.rect(143, 80, 5, 10, BROWN).rect(144, 66, 3, 4, NAVY);
        for (int angle = 25; angle < 360; angle += 90) {
            double x = 145 + 8 * Angles.cos(angle + 20);
            brush.ray(x - 1, 47 + 8 * Angles.sin(angle + 20), angle, 22, 4, WHITE)
                    .ray(145, 48, angle, 30, 2, BROWN);
        }
        for (int x : new int[] {44, 62, 190}) {
            brush.rect(x - 1, 78, 3, 13, BROWN).disc(x, 73, 8, FOREST).disc(x - 2, 71, 5, FOREST.mix(GREEN, 0.5));
        }
        brush.hills(94, 4, 0.8, GREEN.mix(LIME, 0.55)).scatter(110, 98, HEIGHT, 2, RED, WHITE, YELLOW, FOREST);
    }

    private static void lighthouse(Brush brush) {
        brush.bands(0, 74, PURPLE, MAGENTA.mix(RED, 0.4), ORANGE, YELLOW).sun(70, 68, 18, CREAM);
        brush.scatter(14, 18, 52, 30, PINK.withAlpha(110));
        brush.bands(74, HEIGHT, VIOLET.mix(ORANGE, 0.3), INDIGO).scatter(70, 76, HEIGHT, 8, VIOLET, BLUE);
        for (int y = 75; y < 106; y += 3) {
            int half = brush.random().nextInt(6, 14) + (106 - y) / 4;
            brush.rect(70 - half, y, 2 * half, 1, YELLOW.mix(ORANGE, (y - 75) / 30.0));
        }
        for (int out = 0; out < 110; out++) {
            brush.rect(160 - out, 26 - out / 9, 1, 2 + 2 * (out / 9), CREAM.withAlpha(130 - out));
        }
        brush.cone(176, 80, 32, 24, 46, SLATE, NAVY).cone(136, 98, 14, 3, 12, SLATE, NAVY);
        for (int band = 0; band < 6; band++) {
            boolean red = band % 2 == 1;
            brush.cone(166, 33 + 8 * band, 8, 5 + band / 2, 5 + band / 2, red ? RED : WHITE, red ? MAROON : SILVER);
        }
        brush.rect(162, 23, 9, 8, YELLOW).rect(158, 31, 17, 2, NAVY).cone(166, 17, 6, 0, 7, MAROON, NAVY);
        brush.boat(26, 90, CREAM, NAVY);
    }

    private static void desert(Brush brush) {
        brush.bands(0, 84, TEAL.mix(SKY, 0.5), CREAM, ORANGE).sun(40, 26, 12, WHITE);
        brush.cone(166, 46, 42, 0, 40, GOLD, BROWN)
                .cone(110, 24, 66, 0, 62, YELLOW.mix(ORANGE, 0.4), BROWN.mix(GOLD, 0.3));
        for (int row = 6; row < 66; row += 5) {
            brush.rect(110 - 62 * row / 66, 24 + row, 124 * row / 66, 1, BROWN.withAlpha(60));
        }
        brush.cone(110, 24, 7, 0, 6, WHITE, SAND);
        brush.hills(86, 3, 1.5, ORANGE.mix(SAND, 0.5)).hills(98, 5, 1.2, SAND).scatter(40, 103, HEIGHT, 7, GOLD);
        brush.disc(30, 128, 26, CYAN.mix(TEAL, 0.4)).palm(12, 104, 34, 7).palm(50, 106, 24, -4);
    }

    private static void lagoon(Brush brush) {
        brush.bands(0, 56, BLUE.mix(SKY, 0.6), CYAN.mix(WHITE, 0.7)).sun(178, 18, 9, CREAM);
        brush.cloud(30, 44, 5, WHITE).cloud(150, 50, 3, WHITE).cone(196, 44, 12, 2, 24, TEAL, FOREST);
        brush.bands(56, HEIGHT, BLUE, TEAL.mix(CYAN, 0.6), CYAN.mix(SAND, 0.3));
        brush.scatter(80, 58, HEIGHT, 7, WHITE.withAlpha(120), SKY);
        brush.cone(92, 82, 5, 52, 44, WHITE.withAlpha(150), CYAN).cone(92, 76, 8, 22, 48, SAND, SAND.mix(GOLD, 0.4));
        brush.palm(84, 79, 46, -12).palm(104, 79, 34, 12).boat(168, 78, WHITE, RED);
        for (int fish = 0; fish < 7; fish++) {
            int x = 14 + 28 * fish;
            int y = brush.random().nextInt(95, 108);
            brush.rect(x, y, 6, 3, ORANGE).rect(x + 3, y, 1, 3, WHITE).rect(x - 2, y - 1, 2, 5, RED);
        }
    }

    private static void peaks(Brush brush) {
        brush.bands(0, 86, INDIGO.mix(SKY, 0.5), PINK.mix(WHITE, 0.3), CREAM).hills(66, 8, 4, VIOLET.mix(SILVER, 0.6));
        for (int[] peak : new int[][] {{146, 24}, {66, 12}}) {
            int height = 86 - peak[1];
            brush.cone(peak[0], peak[1], height, 0, height, GRAY, SLATE)
                    .cone(peak[0], peak[1], 20, 0, 20, WHITE, SILVER);
            for (int x = -15; x <= 15; x += 10) {
                Color snow = x > 5 ? SILVER : WHITE;
                brush.cone(peak[0] + x, peak[1] + 20, brush.random().nextInt(5, 11), 5, 0, snow, snow);
            }
        }
        brush.pines(89, 18, 5, FOREST).bands(87, HEIGHT, TEAL, SKY).scatter(60, 89, HEIGHT, 10, PINK, CYAN);
        brush.pine(10, 116, 54, FOREST).pine(196, 116, 46, FOREST);
        brush.cone(184, 27, 7, 7, 2, RED, MAROON).disc(184, 21, 9, RED).rect(182, 12, 4, 21, YELLOW);
        brush.rect(182, 36, 5, 3, BROWN);
    }

    private static void aurora(Brush brush) {
        brush.bands(0, 90, INDIGO.mix(PURPLE, 0.5), INDIGO, TEAL).scatter(70, 0, 70, 1, WHITE, SKY);
        for (int curtain = 0; curtain < 2; curtain++) {
            for (int x = 0; x < WIDTH; x++) {
                int hem =
                        (int) (36 + 20 * curtain + 11 * Angles.sin(2.6 * x + 140 * curtain) + 3 * Angles.sin(9.0 * x));
                int length = brush.random().nextInt(24, 36);
                for (int up = 0; up < length; up++) {
                    Color glow = GREEN.mix(CYAN, 0.4 * curtain).mix(MAGENTA, (double) up / length);
                    brush.rect(x, hem - up, 1, 1, glow.withAlpha(220 * (length - up) / length));
                }
            }
        }
        brush.hills(80, 6, 2.2, SKY.mix(INDIGO, 0.4)).pines(92, 20, 12, NAVY.mix(TEAL, 0.4));
        brush.hills(92, 3, 1, SKY.mix(WHITE, 0.65)).scatter(30, 98, HEIGHT, 8, SKY);
        brush.rect(128, 86, 28, 14, MAROON).rect(149, 73, 4, 9, SLATE).cone(142, 75, 11, 3, 18, WHITE, SILVER);
        brush.rect(132, 89, 6, 5, YELLOW).rect(145, 89, 6, 11, ORANGE).cone(148, 100, 8, 3, 8, SAND, SAND);
    }

    private static void forest(Brush brush) {
        brush.bands(0, HEIGHT, CREAM, LIME.mix(CREAM, 0.5), TEAL).sun(120, 26, 12, WHITE);
        for (int layer = 0; layer < 3; layer++) {
            Color color = LIME.mix(CREAM, 0.4).mix(TEAL.mix(FOREST, layer / 2.0), 0.4 + 0.3 * layer);
            brush.pines(66 + 15 * layer, 36 + 9 * layer, 11 + 8 * layer, color).hills(62 + 15 * layer, 2, 2, color);
        }
        brush.hills(102, 3, 1.4, GREEN);
        for (int[] cap : new int[][] {{38, 14}, {62, 8}, {168, 11}}) {
            int size = cap[1];
            int rim = 108 - size;
            brush.cone(cap[0], rim, size, size / 5, size / 3, CREAM, SILVER);
            brush.cone(cap[0], rim - size, size / 3, size / 3, size * 3 / 4, RED, RED);
            brush.cone(
                    cap[0], rim - size + size / 3, size - size / 3, size * 3 / 4, size + 1, RED, RED.mix(MAROON, 0.5));
            brush.disc(cap[0] - size / 2, rim - size / 3, 2, WHITE)
                    .disc(cap[0] + size / 4, rim - 2 * size / 3, 2, WHITE);
        }
        brush.scatter(40, 56, 104, 1, YELLOW, WHITE);
    }

    private static void city(Brush brush) {
        brush.bands(0, 92, INDIGO, VIOLET, PINK, ORANGE)
                .scatter(30, 0, 30, 1, WHITE)
                .sun(44, 24, 11, CREAM);
        for (int row = 0; row < 2; row++) {
            Color wall = row == 0 ? PURPLE.mix(PINK, 0.35) : NAVY.mix(PURPLE, 0.5);
            for (int left = -3; left < WIDTH; ) {
                int floors = brush.random().nextInt(4, 10) + (Math.abs(left - 124) < 30 ? 7 : 2) - 2 * row;
                int bays = brush.random().nextInt(3, 6);
                int top = 90 - 4 * floors;
                brush.rect(left, top, 3 * bays + 2, HEIGHT, wall).rect(left + bays, top - floors / 2, 1, floors, wall);
                for (int window = 0; window < floors * bays; window++) {
                    Color light = brush.random().nextInt(5) < 2 + row ? YELLOW.mix(wall, 0.5 - 0.5 * row) : wall;
                    brush.rect(left + 2 + 3 * (window % bays), top + 2 + 4 * (window / bays), 1, 2, light);
                }
                left += 3 * bays + 2 + row * brush.random().nextInt(1, 8);
            }
        }
        brush.bands(92, HEIGHT, MAGENTA.mix(PURPLE, 0.6), INDIGO)
                .scatter(120, 93, HEIGHT, 6, YELLOW, PINK, VIOLET, BLUE);
    }

    private static void volcano(Brush brush) {
        Color rock = BROWN.mix(PURPLE, 0.55);
        brush.bands(0, 90, PURPLE, MAROON, RED, ORANGE).sun(104, 42, 16, ORANGE.withAlpha(150));
        brush.cloud(132, 22, 6, SLATE).cloud(168, 14, 5, GRAY.mix(MAROON, 0.5)).cloud(70, 16, 4, SLATE);
        for (int jet = 0; jet < 26; jet++) {
            int angle = brush.random().nextInt(225, 316);
            int length = brush.random().nextInt(12, 40);
            brush.ray(104, 46, angle, length / 2, 2, jet % 2 == 0 ? YELLOW : CREAM);
            brush.ray(104 + length * Angles.cos(angle), 46 + length * Angles.sin(angle), angle, 2, 2, YELLOW);
        }
        brush.hills(80, 7, 3, MAROON)
                .cone(104, 44, 56, 12, 76, rock, rock.mix(NAVY, 0.5))
                .rect(92, 44, 25, 2, YELLOW);
        for (int flow = -2; flow <= 2; flow++) {
            for (int down = 0; down < 56 - 12 * (Math.abs(flow) % 2); down++) {
                int x = 103 + flow * (10 + down) / 3 + (int) (2 * Angles.sin(22.0 * down + 90 * flow));
                brush.rect(x, 45 + down, 2 + down / 25, 1, YELLOW.mix(RED, down / 60.0));
            }
        }
        brush.bands(98, HEIGHT, YELLOW, ORANGE, RED).scatter(60, 100, HEIGHT, 10, MAROON, YELLOW);
    }

    private static void planet(Brush brush) {
        brush.bands(0, HEIGHT, PURPLE, INDIGO, PURPLE.mix(MAGENTA, 0.4));
        for (int i = 0; i < 24; i++) {
            brush.disc(
                    9 * i,
                    70 - 2 * i + brush.random().nextInt(-12, 12),
                    16,
                    (i % 2 == 0 ? MAGENTA : CYAN).withAlpha(20));
        }
        brush.scatter(130, 0, 96, 1, WHITE, SKY, PINK).sun(26, 20, 6, CYAN.mix(WHITE, 0.5));
        ring(brush, 180);
        for (int row = -30; row < 30; row++) {
            int half = (int) Math.round(StrictMath.sqrt(900 - (row + 0.5) * (row + 0.5)));
            Color band = ORANGE.mix(CREAM, 0.4 + 0.4 * Angles.sin(33.0 * row));
            brush.rect(128 - half, 44 + row, 2 * half, 1, band)
                    .rect(128 + half / 2, 44 + row, half - half / 2, 1, MAROON.withAlpha(90));
        }
        ring(brush, 0);
        brush.hills(96, 4, 1.8, GRAY).scatter(40, 101, HEIGHT, 9, SLATE, SILVER);
        brush.cone(44, 88, 12, 5, 10, RED, MAROON)
                .cone(44, 70, 27, 5, 4, WHITE, SILVER)
                .cone(44, 60, 10, 0, 5, RED, MAROON);
        brush.disc(44, 78, 3, BLUE);
    }

    /** Paints the half of the planet's ring that begins at an angle. */
    private static void ring(Brush brush, int from) {
        for (int radius = 42; radius < 62; radius++) {
            for (int angle = from; angle < from + 180; angle++) {
                double x = radius * Angles.cos(angle);
                double y = radius * Angles.sin(angle) / 4 - x / 5;
                brush.rect(
                        128 + (int) Math.round(x),
                        44 + (int) Math.round(y),
                        1,
                        1,
                        radius / 4 == 13 ? VIOLET : radius < 52 ? SAND : PINK);
            }
        }
    }
}
