package org.tessera.plot;

import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Size;

/** A contact sheet on which each group of drawings starts a new row. */
public final class Rows {
    static final Size CELL = new Size(72, 84);

    private final int columns;
    private final List<List<Panel>> groups = new ArrayList<>();

    public Rows(int columns) {
        this.columns = columns;
    }

    /** As wide as the longest of some groups. */
    public static Rows of(List<List<Panel>> groups) {
        Rows rows = new Rows(Integer.MAX_VALUE);
        groups.forEach(rows::add);
        return rows;
    }

    public Rows add(List<Panel> group) {
        groups.add(group);
        return this;
    }

    public Figure figure(String title) {
        return figure(title, CELL.width(), CELL.height());
    }

    Figure figure(String title, int panelWidth, int panelHeight) {
        return new Figure(title, groups, columns, new Size(panelWidth, panelHeight), List.of(), "");
    }
}
