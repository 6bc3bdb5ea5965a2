package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import java.net.URI;
import java.util.List;

/** An invitation: its QR code, a dialog beside that, and beneath both each way in, on a row of its own to be copied. */
public final class InviteScreen {
    public static final int DIALOG_WIDTH = 36;

    private static final int SSH_PORT = 22;
    private static final int LINK_ROWS = 4;

    private InviteScreen() {}

    /** Its targets are the dialog's. */
    public static View draw(Dialog dialog, int chosen, List<URI> addresses) {
        TextGrid grid = new TextGrid();
        grid.backdrop(TextGrid.ROWS, Color.CYAN);
        List<Drawable> code = QrPicture.of(addresses);
        grid.add(Group.of(code).withOffset(TextGrid.x(2), TextGrid.y(1)));
        int middle = code.isEmpty() ? TextGrid.COLUMNS / 2 : TextGrid.COLUMNS - 1 - DIALOG_WIDTH / 2;
        dialog.drawOn(grid, middle, TextGrid.ROWS - LINK_ROWS + 1, chosen, 0, true);
        List<String> lines = addresses.stream()
                .flatMap(address -> Words.wrap(instruction(address), TextGrid.COLUMNS, LINK_ROWS).stream())
                .limit(LINK_ROWS)
                .toList();
        int row = TextGrid.ROWS - Math.max(lines.size(), LINK_ROWS - 1);
        for (String line : lines) {
            grid.centered(TextGrid.COLUMNS / 2, row++, line, Color.YELLOW);
        }
        return grid.view();
    }

    /** Returns what a visitor types for an address: a command for ssh, and else the address itself. */
    public static String instruction(URI address) {
        if (!address.getScheme().equals("ssh")) {
            return address.toString();
        }
        return "ssh " + (address.getPort() == SSH_PORT ? "" : "-p " + address.getPort() + " ")
                + (address.getUserInfo() == null ? "" : address.getUserInfo() + "@")
                + address.getHost().replaceAll("[\\[\\]]", "");
    }
}
