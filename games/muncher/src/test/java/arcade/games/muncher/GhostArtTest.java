package arcade.games.muncher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import org.junit.jupiter.api.Test;

class GhostArtTest {
    private static final int SIDE = 20;

    private final Sprite jelly = GhostArt.jelly(false, 0, 0);

    @Test
    void aDeadlyGhostsOutlineDiffersFromAnEdibleOnesInHalfOfTheirPixels() {
        Pixels edible = pixelsOf(jelly);
        for (Personality personality : Personality.ALL) {
            Pixels deadly = pixelsOf(GhostArt.of(personality).body(Direction.RIGHT, 0, 0));
            int either = 0;
            int both = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                boolean one = edible.argb(i % SIDE, i / SIDE) != 0;
                boolean other = deadly.argb(i % SIDE, i / SIDE) != 0;
                either += one || other ? 1 : 0;
                both += one && other ? 1 : 0;
            }
            assertThat(both).as(personality.name()).isLessThanOrEqualTo(either / 2);
        }
    }

    @Test
    void inCharactersOnlyADeadlyGhostIsASolidBlock() {
        assertThat(jelly.glyph().map(Glyph::background)).contains(Color.TRANSPARENT);
        for (Personality personality : Personality.ALL) {
            GhostArt art = GhostArt.of(personality);
            assertThat(art.body(Direction.UP, 0, 0).glyph().map(Glyph::background))
                    .contains(art.color());
        }
    }

    private static Pixels pixelsOf(Sprite sprite) {
        return GhostArt.resources().stream()
                .filter(picture -> picture.path().equals(sprite.path()))
                .findFirst()
                .orElseThrow()
                .pixels()
                .orElseThrow();
    }
}
