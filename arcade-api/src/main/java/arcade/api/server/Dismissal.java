package arcade.api.server;

/** Why a visitor's display is closed. */
public enum Dismissal {
    QUIT("You have left. Thanks for playing!"),
    /** The visitor may want to take it back, but should not do so unasked. */
    REPLACED("The cabinet has been opened in another page or terminal."),
    REMOVED("The player who invited you has removed you."),
    ENDED("The cabinet has left: it has quit, moved to another display or ended the invitation."),
    /** The server may be back soon, so it is worth connecting again. */
    STOPPED("The server has stopped. Your run is kept, and can be continued once it is back."),
    /** It is worth connecting again. */
    LOST("The link was lost."),
    IDLE("You have been idle for too long. Your run is kept."),
    FULL("The cabinet is full. Please try again later."),
    TOO_MANY("The cabinet is full for your address, which has too many connections."),
    FLOODING("You sent input faster than a player can."),
    FAILED("The cabinet could not show you its screen.");

    private final String message;

    Dismissal(String message) {
        this.message = message;
    }

    /** Returns what to tell the visitor, in at most 120 ASCII characters. */
    public String message() {
        return message;
    }
}
