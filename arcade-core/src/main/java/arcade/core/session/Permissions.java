package arcade.core.session;

import arcade.core.input.Command;
import java.util.EnumSet;
import java.util.Set;

/** What a session may do. Pages ask this, and never what kind of session they are in. */
public record Permissions(Set<Permission> granted) {
    /** The person whose cabinet it is. */
    public static final Permissions OWNER = new Permissions(EnumSet.allOf(Permission.class));

    /** Strangers at a public cabinet. */
    public static final Permissions KIOSK =
            new Permissions(EnumSet.of(Permission.PLAY, Permission.SEE_HOST_NOTICES, Permission.SERVICE));

    /** A player at another machine. */
    public static final Permissions REMOTE = new Permissions(
            EnumSet.of(Permission.PLAY, Permission.CONTINUE, Permission.REWIND, Permission.OWN_SESSION));

    public static final Permissions SPECTATOR = new Permissions(EnumSet.of(Permission.OWN_SESSION));

    public enum Permission {
        /** To start runs, and to take a seat in another's. */
        PLAY,
        /** To suspend and continue runs, and to choose between their progress. */
        CONTINUE,
        REWIND,
        /** To write screenshots, GIFs and replay files on the host. */
        CAPTURE,
        /** To change the host's settings and display, and to see its paths and problems. */
        CONFIGURE,
        /** To open the service menu with the operator's key. */
        SERVICE,
        /** To be told when the host cannot save. */
        SEE_HOST_NOTICES,
        /** To quit, to stay idle and to play under the profile's name. Without it, people take turns and give initials. */
        OWN_SESSION
    }

    public boolean has(Permission permission) {
        return granted.contains(permission);
    }

    boolean allows(Command command) {
        return switch (command) {
            case PAUSE, ATTENTION_LOST -> true;
            case RESTART, NEXT_GAME, PREVIOUS_GAME -> has(Permission.PLAY);
            case REWIND -> has(Permission.REWIND);
            case SCREENSHOT, GIF -> has(Permission.CAPTURE);
            case NEXT_DISPLAY, PREVIOUS_DISPLAY, FULLSCREEN -> has(Permission.CONFIGURE);
            case QUIT -> has(Permission.OWN_SESSION);
        };
    }
}
