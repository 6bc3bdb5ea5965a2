package arcade.core.session;

import arcade.core.input.Command;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a session may do. Pages ask this, and never what kind of session they are in. */
public record Permissions(Set<Permission> granted) {
    /** The person whose cabinet it is. */
    public static final Permissions OWNER = new Permissions(EnumSet.allOf(Permission.class));

    /** Strangers at a public cabinet. */
    public static final Permissions KIOSK = new Permissions(EnumSet.of(
            Permission.PLAY, Permission.JOIN, Permission.LOAD_AHEAD, Permission.SEE_HOST_NOTICES, Permission.SERVICE));

    public static final Permissions SPECTATOR = new Permissions(EnumSet.of(Permission.OWN_SESSION));

    /** Somebody at another machine who only takes part in the game of whoever invited them. */
    public static final Permissions INVITED = SPECTATOR.with(Permission.JOIN, Permission.PERSONALIZE);

    /** Somebody at another machine who has a cabinet of their own, but would not be known again. */
    public static final Permissions REMOTE_GUEST = INVITED.with(Permission.PLAY, Permission.REWIND, Permission.INVITE);

    /** The same with a profile. */
    public static final Permissions REMOTE = REMOTE_GUEST.with(Permission.CONTINUE);

    public enum Permission {
        /** To start games: runs of their own, and replays. */
        PLAY,
        /** To take a seat in another's run. */
        JOIN,
        /** To let others into their own. */
        INVITE,
        /** To have games running that they have not asked for: demos, and those that they may choose next. */
        LOAD_AHEAD,
        /** To change their own controls, accessibility settings and favourites. */
        PERSONALIZE,
        /** To suspend and continue runs, and to choose between their progress. */
        CONTINUE,
        REWIND,
        /** To have screenshots, GIFs and replay files written on the host, or downloaded if they are at another machine. */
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

    public Permissions with(Permission... more) {
        Set<Permission> all = new HashSet<>(granted);
        all.addAll(List.of(more));
        return new Permissions(Set.copyOf(all));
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
