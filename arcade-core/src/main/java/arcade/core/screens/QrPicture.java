package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Rect;
import arcade.api.Text;
import io.nayuki.qrcodegen.DataTooLongException;
import io.nayuki.qrcodegen.QrCode;
import io.nayuki.qrcodegen.QrSegment;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** A link as a QR code, of modules that are a cell wide and half a cell high, so that a terminal shows them exactly. */
public final class QrPicture {
    static final int COLUMNS = 40;
    static final int ROWS = 19;

    /** The largest version that leaves a margin of two modules. It holds 78 bytes. */
    private static final int MAX_VERSION = 4;

    private static final int MODULE = Text.CELL_WIDTH;

    private QrPicture() {}

    /** Draws the first of some addresses that a browser opens, with 0, 0 at its top left. It is empty if none fits. */
    public static List<Drawable> of(List<URI> addresses) {
        try {
            return addresses.stream()
                    .filter(address -> address.getScheme().startsWith("http"))
                    .findFirst()
                    .map(link -> draw(QrCode.encodeSegments(
                            QrSegment.makeSegments(link.toASCIIString()), QrCode.Ecc.LOW, 1, MAX_VERSION, -1, true)))
                    .orElse(List.of());
        } catch (DataTooLongException tooLong) {
            return List.of();
        }
    }

    private static List<Drawable> draw(QrCode code) {
        List<Drawable> drawables = new ArrayList<>();
        drawables.add(Rect.of(0, 0, TextGrid.x(COLUMNS), TextGrid.y(ROWS), Color.WHITE));
        int left = (COLUMNS - code.size) / 2;
        int top = (2 * ROWS - code.size) / 2;
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                int from = x;
                while (code.getModule(x, y)) {
                    x++;
                }
                if (x > from) {
                    drawables.add(Rect.of(
                            (left + from) * MODULE, (top + y) * MODULE, (x - from) * MODULE, MODULE, Color.BLACK));
                }
            }
        }
        return drawables;
    }
}
