package org.tessera.plot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A contact sheet on which each group of drawings starts a new row. */
public final class Rows {
    private final int columns;
    private final List<Panel> panels = new ArrayList<>();

    public Rows(int columns) {
        this.columns = columns;
    }

    /** As wide as the longest of some groups. */
    public static Rows of(List<List<Panel>> groups) {
        Rows rows = new Rows(groups.stream().mapToInt(List::size).reduce(1, Math::max));
        groups.forEach(rows::add);
        return rows;
    }

    public Rows add(List<Panel> group) {
        panels.addAll(group);
        panels.addAll(Collections.nCopies(Math.floorMod(-group.size(), columns), Panel.EMPTY));
        return this;
    }

    public Figure figure(String title) {
        return Drawing.sheet(title, panels, columns);
    }

    Figure figure(String title, int panelWidth, int panelHeight) {
        return Figure.grid(title, panels, columns, panelWidth, panelHeight);
    }
}
