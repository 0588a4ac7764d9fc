//! Changes what a TOML file says while keeping how it says it: comments, order and spelling.

use toml::{Table, Value};
use toml_edit::visit_mut::{VisitMut, visit_table_mut};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, TableLike};

use super::{Place, Problem, Source, syntax};

/// The text of `source` after `change` has been made to its values. Whatever did not change is not touched.
pub(crate) fn rewrite(source: &Source, change: impl FnOnce(&mut Table)) -> Result<String, Problem> {
    let old = syntax::parse(source)?;
    let mut new = old.clone();
    change(&mut new);
    if same_tables(&old, &new) {
        return Ok(source.text.clone());
    }
    let mut document: DocumentMut = source.text.parse().map_err(|error: toml_edit::TomlError| {
        Problem::error(Place::whole(&source.name), error.message(), "correct the file")
    })?;
    if old.is_empty() {
        // In a file of nothing but comments they are its heading, and stay on top.
        let heading = text_of(Some(document.trailing())).to_owned();
        document.decor_mut().set_prefix(if heading.ends_with('\n') || heading.is_empty() {
            heading
        } else {
            heading + "\n"
        });
        document.set_trailing("");
    }
    let mut orphans = Vec::new();
    update_table(document.as_table_mut(), Style::Lines, &old, &new, &mut orphans);
    orphans.into_iter().rev().for_each(|orphan| orphan.rehome(&mut document));
    Ok(document.to_string())
}

/// A whole or fractional number as one kind.
pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

/// Equality under which `4` is `4.0`.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Table(a), Value::Table(b)) => same_tables(a, b),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        _ => a == b || number(a).is_some_and(|a| Some(a) == number(b)),
    }
}

fn same_tables(a: &Table, b: &Table) -> bool {
    a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Lines,
    Inline,
}

fn update_table(
    written: &mut dyn TableLike,
    style: Style,
    old: &Table,
    new: &Table,
    orphans: &mut Vec<Orphan>,
) {
    for key in old.keys().filter(|key| !new.contains_key(*key)) {
        match written.remove(key) {
            Some(Item::Table(table)) => orphans.extend(Orphan::of(&table)),
            Some(Item::ArrayOfTables(tables)) => orphans.extend(tables.iter().filter_map(Orphan::of)),
            _ => {}
        }
    }
    for (key, value) in new {
        match (written.get_mut(key), old.get(key)) {
            (Some(_), Some(old)) if same(old, value) => {}
            (Some(item), Some(old))
                if item.is_value() == fresh(value, style).is_value() || has_entries(old, item) =>
            {
                update(item, old, value, orphans);
            }
            // It turns from a header into a line, or back, and the spacing round its key would not suit.
            _ => {
                if let Some(Item::ArrayOfTables(tables)) = written.remove(key) {
                    orphans.extend(tables.iter().filter_map(Orphan::of));
                }
                written.insert(key, fresh(value, style));
            }
        }
    }
}

/// Whether the author chose to write this table, or list of tables, on a line.
fn has_entries(old: &Value, item: &Item) -> bool {
    item.is_value() && old.as_array().is_none_or(|entries| !entries.is_empty())
}

fn update(item: &mut Item, old: &Value, new: &Value, orphans: &mut Vec<Orphan>) {
    match (item, old, new) {
        (Item::Table(table), Value::Table(old), Value::Table(new)) => {
            update_table(table, Style::Lines, old, new, orphans)
        }
        (Item::ArrayOfTables(tables), Value::Array(old), Value::Array(new)) => {
            update_headers(tables, old, new, orphans)
        }
        (Item::Value(value), ..) => update_value(value, old, new),
        (item, ..) => *item = fresh(new, Style::Lines),
    }
}

fn update_value(value: &mut toml_edit::Value, old: &Value, new: &Value) {
    match (value, old, new) {
        _ if same(old, new) => {}
        (toml_edit::Value::InlineTable(table), Value::Table(old), Value::Table(new)) => {
            update_table(table, Style::Inline, old, new, &mut Vec::new());
            if old.len() != new.len() {
                table.fmt();
            }
        }
        (toml_edit::Value::Array(items), Value::Array(old), Value::Array(new)) => {
            update_items(items, old, new)
        }
        (value, ..) => {
            let decor = value.decor().clone();
            *value = if old.is_integer() { terse(new) } else { inline(new) };
            *value.decor_mut() = decor;
        }
    }
}

fn update_items(items: &mut Array, old: &[Value], new: &[Value]) {
    let written: Vec<_> = items.iter().cloned().collect();
    let line_start =
        |item: &toml_edit::Value| Some(format!("\n{}", text_of(item.decor().prefix()).rsplit_once('\n')?.1));
    let indent = written.iter().rev().find_map(line_start);
    items.clear();
    for (value, from) in new.iter().zip(origins(old, new)) {
        let mut item = from.map_or_else(|| terse(value), |from| written[from].clone());
        match (from, &indent) {
            (Some(from), _) => update_value(&mut item, &old[from], value),
            (None, Some(indent)) => item.decor_mut().set_prefix(indent),
            (None, None) => {}
        }
        if indent.is_none() {
            item.decor_mut().clear();
        }
        items.push_formatted(item);
    }
}

fn update_headers(tables: &mut ArrayOfTables, old: &[Value], new: &[Value], orphans: &mut Vec<Orphan>) {
    let written: Vec<_> = tables.iter().cloned().collect();
    let origins = origins(old, new);
    let (kept, dropped): (Vec<_>, Vec<_>) = (0..old.len()).partition(|at| origins.contains(&Some(*at)));
    orphans.extend(dropped.into_iter().filter_map(|at| Orphan::of(&written[at])));
    // The entries that stay share out their old places in the file, in their new order.
    let mut places = kept.into_iter().map(|at| written[at].position());
    tables.clear();
    for (value, from) in new.iter().zip(origins) {
        let mut item =
            from.map_or_else(|| fresh(value, Style::Lines), |from| Item::Table(written[from].clone()));
        from.inspect(|&from| update(&mut item, &old[from], value, orphans));
        if let Item::Table(mut table) = item {
            table.set_position(from.and_then(|_| places.next().flatten()));
            tables.push(table);
        }
    }
}

/// For each new entry of a list, the old one that it was: an equal one, or else the next one left over.
fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let unmoved = |at: usize| old.get(at).is_some_and(|old| same(old, &new[at]));
    let mut origins: Vec<_> = (0..new.len()).map(|at| unmoved(at).then_some(at)).collect();
    let mut left: Vec<usize> = (0..old.len()).filter(|&at| origins.get(at) != Some(&Some(at))).collect();
    for (origin, value) in origins.iter_mut().zip(new).filter(|(origin, _)| origin.is_none()) {
        *origin = left.iter().position(|&at| same(&old[at], value)).map(|found| left.remove(found));
    }
    let mut left = left.into_iter();
    origins.into_iter().map(|origin| origin.or_else(|| left.next())).collect()
}

fn fresh(value: &Value, style: Style) -> Item {
    match value {
        Value::Table(entries) if style == Style::Lines => {
            let mut table: toml_edit::Table =
                entries.iter().map(|(key, value)| (key, fresh(value, style))).collect();
            table.set_implicit(!entries.is_empty());
            Item::Table(table)
        }
        Value::Array(entries) if style == Style::Lines && entries.first().is_some_and(Value::is_table) => {
            Item::ArrayOfTables(
                entries.iter().filter_map(|entry| fresh(entry, style).into_table().ok()).collect(),
            )
        }
        _ => Item::Value(inline(value)),
    }
}

fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::String(text) => {
            // Between ''' and ''' a map's backslashes stay single.
            let block =
                text.ends_with('\n').then(|| format!("'''\n{text}'''").parse::<toml_edit::Value>().ok());
            block.flatten().filter(|block| block.as_str() == Some(text)).unwrap_or_else(|| text.into())
        }
        Value::Integer(whole) => (*whole).into(),
        Value::Float(number) => (*number).into(),
        Value::Boolean(switch) => (*switch).into(),
        Value::Datetime(moment) => (*moment).into(),
        Value::Array(items) => items.iter().map(terse).collect(),
        Value::Table(entries) => entries.iter().map(|(key, value)| (key, inline(value))).collect(),
    }
}

/// With no `.0`, as points are written.
fn terse(value: &Value) -> toml_edit::Value {
    match value {
        Value::Float(number) if *number == *number as i64 as f64 => (*number as i64).into(),
        _ => inline(value),
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Comments above a deleted table that a blank line sets apart from it, so that they were not about it alone.
struct Orphan {
    comments: String,
    position: Option<isize>,
}

impl Orphan {
    fn of(table: &toml_edit::Table) -> Option<Self> {
        let (apart, _) = text_of(table.decor().prefix()).rsplit_once("\n\n")?;
        apart.contains('#').then(|| Self { comments: format!("{apart}\n"), position: table.position() })
    }

    /// Puts them above the next table, or else at the end.
    fn rehome(self, document: &mut DocumentMut) {
        let mut later = Vec::new();
        EachHeader(|table| later.extend(table.position().filter(|&at| Some(at) > self.position)))
            .visit_document_mut(document);
        let Some(next) = later.into_iter().min() else {
            return document.set_trailing(self.comments + text_of(Some(document.trailing())));
        };
        EachHeader(|table| {
            if table.position() == Some(next) {
                let above = format!("{}{}", self.comments, text_of(table.decor().prefix()));
                table.decor_mut().set_prefix(above);
            }
        })
        .visit_document_mut(document);
    }
}

struct EachHeader<F: FnMut(&mut toml_edit::Table)>(F);

impl<F: FnMut(&mut toml_edit::Table)> VisitMut for EachHeader<F> {
    fn visit_table_mut(&mut self, table: &mut toml_edit::Table) {
        if !table.is_implicit() && !table.is_dotted() {
            self.0(table);
        }
        visit_table_mut(self, table);
    }
}

/// `text` as bytes, with the line ends and byte-order mark of the UTF-8 file `like`.
pub(crate) fn encode_like(text: &str, like: &[u8]) -> Vec<u8> {
    let mark = if like.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    let line_end = if like.contains(&b'\r') { "\r\n" } else { "\n" };
    (mark.to_owned() + &text.replace('\n', line_end)).into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `text` rewritten to say what `wanted` says.
    fn saying(text: &str, wanted: &str) -> String {
        let wanted: Table = wanted.parse().unwrap();
        let written = rewrite(&Source::new("test", text), |table| *table = wanted.clone()).unwrap();
        assert!(same_tables(&written.parse().unwrap(), &wanted), "{written}");
        written
    }

    #[test]
    fn a_changed_value_keeps_its_comments_and_its_neighbours_their_spelling() {
        let text = "# Top\n[a]\n# Above\nx   = 1.50  # beside\ny = 0x10\nz = [ [1, 2], [3, 4] ]\n";
        let written = saying(text, "a = { z = [[1.0, 2.0], [3.0, 4.0]], y = 16.0, x = 2.0 }");
        assert_eq!(written, text.replace("1.50", "2.0"));
    }

    #[test]
    fn each_way_of_writing_a_table_is_kept() {
        let wanted = "a = { x = 2, y = 3 }";
        assert_eq!(saying("a.x = 1\n", wanted), "a.x = 2\na.y = 3\n");
        assert_eq!(saying("a = { x = 1 } # c\n", wanted), "a = { x = 2, y = 3 } # c\n");
        assert_eq!(saying("", wanted), "[a]\nx = 2\ny = 3\n");
        assert_eq!(saying("# Mine\n", wanted), "# Mine\n[a]\nx = 2\ny = 3\n");
    }

    #[test]
    fn comments_follow_their_entries_through_a_reordering() {
        let one = "\n# One\n[[e]]\nn = 1\n";
        let two = "\n# Two\n[[e]]\nn = 2\n";
        let written =
            saying(&format!("k = 0\n{one}{two}\n[z]\n"), "k = 0\ne = [{n = 2}, {n = 1}, {n = 3}]\nz = {}");
        assert_eq!(written, format!("k = 0\n{two}{one}\n[[e]]\nn = 3\n\n[z]\n"));
    }

    #[test]
    fn a_deleted_entry_takes_its_own_comment_and_leaves_a_heading() {
        let text = "k = 0\n\n# Lifts\n\n# One\n[[e]]\nn = 1\n\n# Two\n[[e]]\nn = 2\n";
        assert_eq!(saying(text, "k = 0\ne = [{n = 2}]"), "k = 0\n\n# Lifts\n\n# Two\n[[e]]\nn = 2\n");
        assert_eq!(saying(text, "k = 0"), "k = 0\n\n# Lifts\n");
    }

    #[test]
    fn a_list_of_tables_can_be_emptied_and_filled_again() {
        let emptied = saying("[a]\n\n[[e]]\nn = 1\n", "a = {}\ne = []");
        assert_eq!(emptied, "e = []\n[a]\n");
        assert_eq!(saying(&emptied, "a = {}\ne = [{n = 1}]").matches("[[e]]\nn = 1\n").count(), 1);
    }

    #[test]
    fn a_list_over_many_lines_stays_so() {
        let written =
            saying("p = [\n  # Start\n  [1, 2],\n  [3, 4],\n]\n", "p = [[1, 2.5], [3, 4], [5.0, 6.0]]");
        assert_eq!(written, "p = [\n  # Start\n  [1, 2.5],\n  [3, 4],\n  [5, 6],\n]\n");
    }
}
