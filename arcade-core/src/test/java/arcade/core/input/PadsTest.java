package arcade.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import java.util.List;
import org.junit.jupiter.api.Test;

class PadsTest {
    private final Rig rig = Rig.window(Rig.game(4)).poll(Event.padConnected(10, "A"), Event.padConnected(11, "B"));

    private int playerOf(int pad) {
        rig.poll(Event.padButton(pad, PadButton.NORTH, true), Event.padButton(pad, PadButton.NORTH, false));
        return ((ButtonEvent) rig.events.get(rig.events.size() - 1)).player();
    }

    @Test
    void anUnpluggedPadIsReleasedPausesAndGetsItsSeatBack() {
        rig.poll(Event.padButton(10, PadButton.SOUTH, true)).poll(Event.padDisconnected(10));
        assertThat(rig.buttons()).containsExactly("PRESS A 1", "RELEASE A 1");
        assertThat(rig.commands).containsExactly(Command.ATTENTION_LOST);
        assertThat(playerOf(11)).isEqualTo(2);
        rig.poll(Event.padConnected(12, "A"));
        assertThat(playerOf(12)).isEqualTo(1);
    }

    @Test
    void unpluggingAPadThatNobodyUsedPausesNothing() {
        assertThat(rig.poll(Event.padDisconnected(11)).commands).isEmpty();
    }

    @Test
    void anotherPadMayReplaceAnUnpluggedOne() {
        rig.poll(Event.padDisconnected(10)).poll(Event.padConnected(12, "C")).poll(Event.padConnected(13, "A"));
        assertThat(playerOf(12)).isEqualTo(1);
        assertThat(playerOf(13)).isEqualTo(3);
    }

    @Test
    void padsOfOneModelGetSeatsOfTheirOwn() {
        rig.poll(Event.padConnected(12, "A"));
        assertThat(playerOf(10)).isEqualTo(1);
        assertThat(playerOf(12)).isEqualTo(3);
    }

    @Test
    void seatsOutliveADisplaySwitchWhateverTheNewOrder() {
        rig.controls.displayChanged(List.of());
        rig.poll(Event.padConnected(10, "C"), Event.padConnected(11, "B"), Event.padConnected(12, "A"));
        assertThat(playerOf(12)).isEqualTo(1);
        assertThat(playerOf(11)).isEqualTo(2);
        assertThat(playerOf(10)).isEqualTo(3);
    }

    @Test
    void everyPadIsPlayerOneInAGameForOne() {
        rig.mode = Rig.game(1);
        assertThat(playerOf(11)).isEqualTo(1);
    }

    @Test
    void backAndGuidePause() {
        rig.poll(Event.padButton(10, PadButton.BACK, true)).poll(Event.padButton(11, PadButton.GUIDE, true));
        assertThat(rig.commands).containsExactly(Command.PAUSE, Command.PAUSE);
        assertThat(rig.events).isEmpty();
    }

    @Test
    void theLatestPressSaysWhetherAPadIsInUse() {
        assertThat(rig.controls.device()).isEqualTo(InputDevice.KEYBOARD);
        rig.poll(Event.padButton(10, PadButton.UP, true), Event.mouseMove(1, 1));
        assertThat(rig.controls.device()).isEqualTo(InputDevice.PAD);
        assertThat(rig.press(Key.M).controls.device()).isEqualTo(InputDevice.KEYBOARD);
    }
}
