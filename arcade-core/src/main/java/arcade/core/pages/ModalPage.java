package arcade.core.pages;

import arcade.core.input.Command;

/** A page that Esc leaves, and that keeps every command from the pages beneath. */
abstract class ModalPage implements Page {
    final Cabinet cabinet;

    ModalPage(Cabinet cabinet) {
        this.cabinet = cabinet;
    }

    void leave() {
        cabinet.stage.back();
    }

    @Override
    public boolean handle(Command command) {
        if (command == Command.PAUSE) {
            leave();
        }
        return true;
    }
}
