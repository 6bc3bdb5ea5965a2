package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.runtime.assets.Assets;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectFilterTest {
    private static final Rect SHIP = Rect.of(1, 1, 4, 4, Color.RED);
    private static final Rect VEIL = Rect.of(0, 0, 16, 16, Color.WHITE).asFlash();
    private static final Group GLARE = Group.of(SHIP).asFlash();

    private static Group camera(int shake, Drawable... children) {
        return Group.of(Group.of(children)
                .withOffset(5, 6)
                .withShake(shake, -shake)
                .withClip(Area.of(0, 0, 9, 9))
                .withGlyph(Glyph.NONE));
    }

    private static List<Drawable> seen(boolean flashes, boolean shakes) {
        Scene scene = new Scene(16, 16, List.of(camera(2, SHIP, GLARE), VEIL), new Assets());
        return new EffectFilter(flashes, shakes).apply(scene).drawables();
    }

    @Test
    void flashesAndShakesGoOneByOneAtAnyDepthAndNothingElseChanges() {
        assertThat(seen(true, true)).containsExactly(camera(2, SHIP, GLARE), VEIL);
        assertThat(seen(false, true)).containsExactly(camera(2, SHIP));
        assertThat(seen(true, false)).containsExactly(camera(0, SHIP, GLARE), VEIL);
        assertThat(seen(false, false)).containsExactly(camera(0, SHIP));
    }
}
