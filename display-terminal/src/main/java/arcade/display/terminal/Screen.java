package arcade.display.terminal;

import arcade.api.Frame;
import arcade.display.terminal.cells.Output;

/** One way of showing frames of one size on a terminal of one size. Its first frame covers the whole terminal. */
interface Screen {
    /** Appends what turns the last frame that it drew into this one. */
    void draw(Frame frame, Output out);

    /** Returns the game pixel under the middle of a column. */
    int pixelX(int column);

    /** Returns the game pixel under the middle of a row. */
    int pixelY(int column, int row);

    /** Returns what removes the parts of the picture that drawing over them would not. */
    default String erasure() {
        return "";
    }
}
