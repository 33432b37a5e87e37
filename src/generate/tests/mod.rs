mod hidden_cases;
mod suite;
