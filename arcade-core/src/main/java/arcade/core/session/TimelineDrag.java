package arcade.core.session;

import arcade.api.Area;
import arcade.api.MouseEvent;
import arcade.core.screens.Banners;
import arcade.core.screens.View;
import java.util.Objects;
import java.util.OptionalLong;

/** Follows the mouse from a press on a {@link Banners#timeline} until its release. */
final class TimelineDrag {
    private boolean active;

    /** Returns the step under the mouse during a drag. It may lie beyond either end of the run. */
    OptionalLong follow(MouseEvent mouse, View bar, long length) {
        if (!active && bar.clicked(mouse) != 0) {
            return OptionalLong.empty();
        }
        active = mouse.kind() != MouseEvent.Kind.RELEASE;
        Area track = Objects.requireNonNull(bar.targets().get(0));
        return OptionalLong.of(length * (mouse.x() - track.x()) / track.width());
    }

    boolean isActive() {
        return active;
    }
}
