use crate::support::*;
use robotscope_lists::Note;

fn clicks(cell: &str) -> (Option<u32>, Vec<Note>) {
    let list = read(format!("Page\tClicks\n/a\t{cell}\n"));
    (list.clicks(0), list.notes().to_vec())
}

#[test]
fn any_way_to_write_a_whole_number() {
    let cells =
        ["118400", "118,400", "118.400", "118 400", "118\u{202F}400", "118'400", "1,18,400"];
    for cell in cells.iter().chain(&["118400.0", "118.400,00", "1.184E+05", "１１８４００"]) {
        assert_eq!(clicks(cell), (Some(118_400), vec![]), "{cell}");
    }
}

#[test]
fn anything_else_is_noted() {
    for cell in ["12.5", "0.125", "n/a", "-3", "1.2K", "NaN", "99999999999"] {
        assert_eq!(
            clicks(cell),
            (Some(0), vec![Note::UnreadClicks { count: 1, line: 2 }]),
            "{cell}"
        );
    }
}

#[test]
fn the_column_is_found_by_name_or_by_shape() {
    for (text, column) in [
        ("Position,Taux de clics,Clics,Pages\n1,2,3,/a", Some(2)),
        ("Page,Last 28 days Clicks,Previous 28 days Clicks\n/a,1,2", Some(1)),
        ("Trang,Lượt nhấp,Lượt hiển thị,CTR,Vị trí\n/a,3,200,1.5%,4", Some(1)),
        ("URL,Status,Size,Text ratio,Depth\n/a,200,4000,31%,2", None),
        ("URL,Clicks from start\n/a,3", None),
    ] {
        assert_eq!(read(text).clicks_column(), column, "{text}");
    }
}
