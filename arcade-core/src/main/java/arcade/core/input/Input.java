package arcade.core.input;

import arcade.api.Event;
import java.util.List;

/**
 * What one poll found.
 *
 * @param events for the game or the screen, in order
 * @param commands for the cabinet, to be carried out after the events are delivered
 * @param rewinding whether the rewind key is held
 */
public record Input(List<Event> events, List<Command> commands, boolean rewinding) {
    public static final Input NONE = new Input(List.of(), List.of(), false);
}
