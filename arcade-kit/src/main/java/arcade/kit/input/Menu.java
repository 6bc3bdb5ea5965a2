package arcade.kit.input;

import arcade.api.Action;
import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list of choices, a line each, which scrolls if they do not fit its area. Any player's UP and DOWN select, and A or
 * START chooses; so does the mouse. While it is up, pass it each event and draw it.
 */
public final class Menu {
    private static final int LINE = Text.CELL_HEIGHT;

    private record Item(String label, @Nullable Runnable action) {}

    private final Area area;
    private final Color accent;
    private final int lines;
    private final List<Item> items = new ArrayList<>();
    private int selected;
    private int firstShown;

    /** Makes an empty menu, whose selected line is a bar in the accent colour. A line is 16 pixels high. */
    public Menu(Area area, Color accent) {
        this.area = area;
        this.accent = accent;
        lines = Math.max(1, area.height() / LINE);
    }

    /** Adds a line, and what choosing it does. */
    public Menu add(String label, Runnable action) {
        items.add(new Item(label, action));
        if (!isEnabled(selected)) {
            select(items.size() - 1);
        }
        return this;
    }

    /** Adds a grey line that cannot be selected, such as a locked level. */
    public Menu addDisabled(String label) {
        items.add(new Item(label, null));
        return this;
    }

    /** Changes the words of a line, counted from 0, as for a setting that has been switched. */
    public void setLabel(int index, String label) {
        items.set(index, new Item(label, items.get(index).action()));
    }

    /** Returns the selected line, counted from 0. */
    public int selected() {
        return selected;
    }

    /** Selects a line and scrolls to it, unless it is disabled or there is none such. */
    public void select(int index) {
        if (isEnabled(index)) {
            selected = index;
            firstShown = Math.max(index - lines + 1, Math.min(index, firstShown));
        }
    }

    /** Acts on an event, and says whether it moved the selection, for a sound. */
    public boolean handle(Event event) {
        int before = selected;
        boolean chosen = event.pressed(Button.A) || event.pressed(Button.START);
        if (event instanceof ButtonEvent press && press.action() != Action.RELEASE) {
            int way = press.button() == Button.UP ? -1 : press.button() == Button.DOWN ? 1 : 0;
            move(way, press.action() == Action.PRESS);
        } else if (event instanceof MouseEvent mouse && mouse.kind() == MouseEvent.Kind.WHEEL) {
            move(-Integer.signum(mouse.wheel()), false);
        } else if (event instanceof MouseEvent mouse && isEnabled(indexAt(mouse))) {
            select(indexAt(mouse));
            chosen = event.pressed(MouseButton.LEFT);
        }
        boolean moved = selected != before;
        Runnable action = chosen && !items.isEmpty() ? items.get(selected).action() : null;
        if (action != null) {
            action.run();
        }
        return moved;
    }

    /** A press goes round from the last line to the first, and a held button stops there. */
    private void move(int way, boolean wraps) {
        for (int distance = 1; distance < items.size(); distance++) {
            int index = selected + way * distance;
            index = wraps ? Math.floorMod(index, items.size()) : index;
            if (isEnabled(index)) {
                select(index);
                return;
            }
        }
    }

    private int indexAt(MouseEvent mouse) {
        int line = (mouse.y() - area.y()) / LINE;
        return area.contains(mouse.x(), mouse.y()) && line < lines ? firstShown + line : -1;
    }

    private boolean isEnabled(int index) {
        return index >= 0 && index < items.size() && items.get(index).action() != null;
    }

    /** Draws the lines, centred in the area, with an arrow where there are more. */
    public void draw(Canvas canvas) {
        int end = Math.min(items.size(), firstShown + lines);
        for (int index = firstShown; index < end; index++) {
            int y = area.y() + (index - firstShown) * LINE;
            Color color = isEnabled(index) ? Color.SILVER : Color.SLATE;
            if (index == selected && isEnabled(index)) {
                canvas.add(Rect.of(area.x(), y, area.width(), LINE, accent));
                color = Color.NIGHT;
            }
            canvas.centeredText(items.get(index).label(), area.x() + area.width() / 2.0, y, color);
            String arrow = index == firstShown && index > 0 ? "↑" : index == end - 1 && end < items.size() ? "↓" : "";
            if (!arrow.isEmpty()) {
                canvas.add(Text.of(arrow, area.x() + area.width(), y, color).withAlign(Align.RIGHT));
            }
        }
    }
}
