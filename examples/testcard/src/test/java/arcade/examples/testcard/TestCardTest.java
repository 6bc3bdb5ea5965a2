package arcade.examples.testcard;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Bitmap;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.Sound;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class TestCardTest {
    @Test
    void theButtonsPlayEveryKindOfSoundAndNoResourceIsBroken() {
        try (GameTester card = GameTester.of(new TestCard())) {
            for (Button button : Button.values()) {
                card.tap(button);
            }
            assertThat(card.takeSounds()).extracting(Sound::kind).contains(Sound.Kind.values());
            assertThat(card.problems()).isEmpty();
        }
    }

    @Test
    void aClickShowsTheSecondPageWhoseDigitsAreWrappedInTheirOwnFont() {
        try (GameTester card = GameTester.of(new TestCard())) {
            card.send(Event.mouseButton(MouseButton.LEFT, true, 0, 0)).step(160);

            assertThat(card.drawables(Bitmap.class)).hasSize(1);
            assertThat(card.texts()).anyMatch(text -> text.matches("123\\d*\n[\\d\n]*9"));
            assertThat(card.problems()).isEmpty();
        }
    }

    @Test
    void startFreezesThePicture() {
        try (GameTester card = GameTester.of(new TestCard())) {
            assertThat(card.step(5).tap(Button.START).step(30).texts()).contains("step 5");
        }
    }
}
