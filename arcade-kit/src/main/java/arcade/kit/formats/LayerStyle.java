package arcade.kit.formats;

import arcade.api.Color;

/** What a layer has from itself and from the groups around it. The tint's alpha includes the opacity. */
record LayerStyle(double offsetX, double offsetY, double parallaxX, double parallaxY, Color tint, boolean visible) {
    /** Returns the style of a layer or group that lies within this one. */
    LayerStyle within(Node layer) {
        int outer = tint.argb();
        int own = layer.color("tintcolor", Color.WHITE).argb();
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((((outer >>> shift) & 0xFF) * ((own >>> shift) & 0xFF) + 127) / 255) << shift;
        }
        return new LayerStyle(
                offsetX + layer.number("offsetx", 0),
                offsetY + layer.number("offsety", 0),
                parallaxX * layer.number("parallaxx", 1),
                parallaxY * layer.number("parallaxy", 1),
                Color.argb(product).withAlpha((int) ((product >>> 24) * layer.number("opacity", 1) + 0.5)),
                visible && layer.flag("visible", true));
    }
}
