package arcade.examples.words;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.animation.Ease;
import arcade.kit.animation.Tween;
import java.util.ArrayList;
import java.util.List;

/** A row of letter tiles, which slide to their places. */
final class Rack {
    static final int TOP = 128;
    private static final int SIZE = 48;
    private static final int PITCH = 64;

    private record Tile(char letter, Tween x) {}

    private final Game game;
    private final List<Tile> inOrder = new ArrayList<>();
    private final List<Tile> shown;
    private int placed;

    /** Deals the letters of a word from the middle of the screen, mixed up. */
    Rack(Game game, String word) {
        this.game = game;
        for (int i = 0; i < word.length(); i++) {
            inOrder.add(new Tile(word.charAt(i), new Tween(game::steps, (Header.DEFAULT_WIDTH - SIZE) / 2.0)));
        }
        shown = new ArrayList<>(inOrder);
        do {
            mix();
        } while (letters().equals(word));
    }

    /** Returns the letters from left to right. */
    String letters() {
        StringBuilder letters = new StringBuilder();
        shown.forEach(tile -> letters.append(tile.letter()));
        return letters.toString();
    }

    /** Returns how many tiles are not yet fixed in their right places. */
    int loose() {
        return shown.size() - placed;
    }

    /** Shuffles the loose tiles. */
    void mix() {
        Randoms.shuffle(shown.subList(placed, shown.size()), game.random());
        slide();
    }

    /** Fixes the word's next letter in its right place. */
    void placeOne() {
        Tile next = inOrder.get(placed);
        shown.remove(next);
        shown.add(placed++, next);
        slide();
    }

    private void slide() {
        int left = (Header.DEFAULT_WIDTH - shown.size() * PITCH + PITCH - SIZE) / 2;
        for (int i = 0; i < shown.size(); i++) {
            shown.get(i).x().to(left + i * PITCH, 20, Ease.OVERSHOOT);
        }
    }

    void draw(Canvas canvas) {
        for (int i = 0; i < shown.size(); i++) {
            Tile tile = shown.get(i);
            int x = Canvas.pixel(tile.x().value());
            Color face = i < placed ? Color.LIME : Color.CREAM;
            canvas.add(
                    Rect.of(x, TOP + 5, SIZE, SIZE, face.mix(Color.NIGHT, 0.5)).withGlyph(Glyph.NONE));
            canvas.rect(x, TOP, SIZE, SIZE, face);
            canvas.add(Text.of(String.valueOf(tile.letter()), x + SIZE / 2, TOP + 8, Color.NIGHT)
                    .withScale(2)
                    .withAlign(Align.CENTER));
        }
    }
}
