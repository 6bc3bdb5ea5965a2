package arcade.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TextFieldTest {
    private final Desk plugin = new Desk();
    private final GameTester game = GameTester.of(plugin);
    private final Desk desk = Game.playing(plugin);

    @BeforeEach
    void open() {
        desk.typing = true;
        desk.field.open();
    }

    private void tap(Key... keys) {
        for (Key key : keys) {
            game.send(Event.key(key, Action.PRESS)).send(Event.key(key, Action.RELEASE));
        }
    }

    @Test
    void textIsEditedAtTheCursorByWholeCharacters() {
        game.send(Event.text("a😀éd"));
        tap(Key.LEFT, Key.LEFT, Key.BACKSPACE);
        assertThat(game.send(Event.text("Ж")).step().texts()).containsExactly("aЖ|éd");

        tap(Key.HOME, Key.LEFT, Key.BACKSPACE, Key.DELETE, Key.END, Key.RIGHT, Key.DELETE);
        assertThat(game.step().texts()).containsExactly("Жéd_");
    }

    @Test
    void aPasteIsFilteredAndCutToWhatFits() {
        game.send(Event.text("ab\r\n\t漢字e")).step();
        assertThat(desk.field.text()).isEqualTo("ab漢字");

        desk.field.setFilter(Character::isDigit);
        desk.field.setText("1-2-3-4-5-6-7");
        assertThat(desk.field.text()).isEqualTo("123456");
    }

    @Test
    void enterHandsTheLineOverAndDoesNotAlsoChooseFromTheMenuThatFollows() {
        desk.menu.add("QUIT", () -> desk.log.add("quit"));
        game.send(Event.text("Ada")).send(Event.key(Key.ENTER, Action.PRESS));
        game.press(Button.START).send(Event.text("x")).step();

        assertThat(desk.log).containsExactly("Ada");
        assertThat(desk.field.text()).isEqualTo("x");
    }

    @Test
    void aClosedFieldEndsTextEntryAndIgnoresKeys() {
        assertThat(game.send(Event.text("Ada")).step().isTextEntry()).isTrue();
        desk.field.close();
        tap(Key.BACKSPACE, Key.ENTER);

        assertThat(game.step().texts()).containsExactly("Ada");
        assertThat(game.isTextEntry()).isFalse();
    }
}
