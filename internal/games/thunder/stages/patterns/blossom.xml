<!-- Blossom | 花开 -->
<bulletml>
  <!-- Two rings at different speeds, which open like a flower. -->
  <action label="top">
    <wait>30</wait>
    <actionRef label="bloom"><param>10.5+16*$rank-(10.5+16*$rank)%1</param></actionRef>
    <wait>130-60*$rank</wait>
  </action>
  <action label="bloom">
    <fire><direction type="aim">0</direction><speed>1.6+0.8*$rank</speed><bulletRef label="violet-star"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.6+0.8*$rank</speed>
          <bulletRef label="violet-star"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="aim">180/$1</direction><speed>1.2+0.6*$rank</speed><bulletRef label="pink-rice"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.2+0.6*$rank</speed>
          <bulletRef label="pink-rice"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="violet-star"/>
  <bullet label="pink-rice"/>
</bulletml>
